#include "core/live/live_sprite.h"

#include "core/fields/declare.h"
#include "core/preset/document.h"

namespace shotglass {

namespace {

/// For values that name no file.
class ThrowingDecoder : public Decoder {
    void error(const std::string& place, const std::string& message) override {
        throw std::invalid_argument(place.substr(1) + ": " + message);
    }
    void mismatch(const std::string& place, const std::string& message) override { error(place, message); }
    void warning(const std::string& /*place*/, const std::string& /*message*/) override {}
    std::shared_ptr<const void> preset(const Field& /*field*/, const Value& /*reference*/) override { return nullptr; }
    PicturePtr picture(const Value& /*reference*/) override { return nullptr; }
};

std::shared_ptr<const Sprite> spriteOrLettering(const Loaded& loaded) {
    if (auto font = loaded.as<Font>())
        return std::make_shared<const Sprite>(Sprite{.font = {std::move(font)}, .cell = 2});
    return loaded.as<Sprite>();
}

/// The fields that the game has set stay, and so does all else if they no longer fit.
std::shared_ptr<const Sprite> withEdits(const std::shared_ptr<const Sprite>& own, const Sprite& before, Sprite after) {
    const auto keep = [&](auto... members) {
        ((after.*members = (*own).*members == before.*members ? after.*members : (*own).*members), ...);
    };
    keep(&Sprite::image, &Sprite::text, &Sprite::color, &Sprite::tiling, &Sprite::cell, &Sprite::frame, &Sprite::play,
         &Sprite::tag, &Sprite::playedCount);
    if (encoded(own->animation) != encoded(before.animation))
        after.animation = own->animation;
    try {
        ThrowingDecoder report;
        after.validate(report);
    } catch (const std::invalid_argument&) {
        return own;
    }
    return std::make_shared<const Sprite>(std::move(after));
}

} // namespace

LiveSprite::LiveSprite(std::shared_ptr<const PresetSlot> spriteOrFont)
    : slot(std::move(spriteOrFont)), madeFrom(slot->loaded), base(spriteOrLettering(*madeFrom)), edited(base) {}

const Sprite& LiveSprite::own() {
    if (madeFrom != slot->loaded) {
        const std::shared_ptr<const Sprite> latest = spriteOrLettering(*slot->loaded);
        edited = edited == base ? latest : withEdits(edited, *base, *latest);
        base = latest;
        madeFrom = slot->loaded;
    }
    return *edited;
}

const Sprite& LiveSprite::original() {
    own();
    return *base;
}

void LiveSprite::edit(const std::function<void(Sprite&)>& change) {
    auto copy = std::make_shared<Sprite>(own());
    change(*copy);
    ThrowingDecoder report;
    copy->validate(report);
    edited = std::move(copy);
}

void LiveSprite::setText(const std::string& text, Color color) {
    // A score is set on every frame, and seldom changes.
    if (!own().image && own().text == text && own().color == color)
        return;
    edit([&](Sprite& sprite) {
        sprite.image = nullptr;
        sprite.text = text;
        sprite.color = color;
    });
}

void LiveSprite::playTag(const std::string& tag) {
    edit([&](Sprite& sprite) {
        sprite.tag = tag;
        sprite.frame = 0;
        sprite.playedCount = 0;
        sprite.play = true;
    });
    playbackTicks = 0;
}

void LiveSprite::animate(const Value& changes) {
    Value wanted = encoded(original().animation);
    for (const auto& [key, value] : changes.members())
        wanted = wanted.with(childPointer("", key), value);
    Problems problems;
    wanted = completed(fieldOf(&Sprite::animation), wanted, pointerTo(&Sprite::animation), problems);
    if (!problems.empty())
        throw std::invalid_argument(problems.front().text());
    if (wanted != encoded(own().animation))
        edit([&](Sprite& sprite) {
            ThrowingDecoder decoder;
            decodeMembers(SpriteAnimation::fields(), wanted, &sprite.animation, decoder);
        });
    restartAnimation();
}

bool LiveSprite::isAnimating() {
    const SpriteAnimation& animation = own().animation;
    return animationTicks && animation.type != Motion::None && toSeconds(*animationTicks) < animation.duration;
}

void LiveSprite::step() {
    followSockets();
    ++ticks;
    ++playbackTicks;
    if (animationTicks)
        ++*animationTicks;
    followSockets();
}

void LiveSprite::followSockets() {
    if (!place || std::exchange(followedAt, ticks) == ticks)
        return;
    const Sprite& sprite = own();
    // One that has faded or burst carries nothing.
    const Motion motion = sprite.animation.type;
    const bool isWhole = !animationTicks || motion == Motion::None || motion == Motion::Morph ||
                         sprite.animation.progress(toSeconds(*animationTicks)) == 0;
    followedPlace = *place + travelled;
    const auto locate = [&](const Socket& socket) {
        Burst::Placing placing = sprite.placingOf(socket, turn);
        placing.at += followedPlace;
        return placing;
    };
    sockets.follow(isWhole ? &sprite : nullptr, locate, ticks);
}

void LiveSprite::draw(SpriteDraw sprite, DrawList& list) {
    followSockets();
    // The game may have moved it since its step, and a flame must stay on it.
    const Vec2 shift = sprite.at - followedPlace;
    const auto drawSockets = [&](bool inFront) {
        const Camera camera = list.camera;
        list.camera.origin = camera.toScreen(shift);
        sockets.draw(inFront, ticks, followedPlace, list);
        list.camera = camera;
    };
    drawSockets(false);
    list.add(std::move(sprite));
    drawSockets(true);
}

SpriteDraw::Pose LiveSprite::pose(double back) {
    const Sprite& sprite = own();
    SpriteDraw::Pose posed =
        animationTicks ? sprite.animatedPose(std::max(*animationTicks - back, 0.0) / ticksPerSecond) : sprite.pose(0);
    posed.mesh = sprite.mesh(sprite.frameAt(toSeconds(playbackTicks)));
    return posed;
}

} // namespace shotglass
