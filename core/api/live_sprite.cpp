#include "core/api/states.h"
#include "core/fields/declare.h"
#include "core/sprite/sprite.h"

#include <shotglass/effects.h>

namespace shotglass::live {
namespace {

class ThrowingReport : public Report {
    void error(const std::string& pointer, const std::string& message) override {
        throw std::invalid_argument(pointer.substr(1) + ": " + message);
    }
    void mismatch(const std::string& pointer, const std::string& message) override { error(pointer, message); }
    void warning(const std::string& /*pointer*/, const std::string& /*message*/) override {}
};

std::shared_ptr<const detail::Slot> spriteOrFont(Library& library, const std::string& path) {
    auto& files = detail::Access::stateOf(library);
    const auto slot = files.slotOf(path, {});
    return slot->loaded->as<Font>() ? slot : files.slotOf(path, shotglass::Sprite::kind);
}

std::shared_ptr<const shotglass::Sprite> spriteOrLettering(const Loaded& loaded) {
    if (auto font = loaded.as<Font>())
        return std::make_shared<const shotglass::Sprite>(shotglass::Sprite{.font = {std::move(font)}, .cell = 2});
    return loaded.as<shotglass::Sprite>();
}

/// The fields that the game has set stay, and so does all else if they no longer fit.
std::shared_ptr<const shotglass::Sprite> withEdits(const std::shared_ptr<const shotglass::Sprite>& own,
                                                   const shotglass::Sprite& before, shotglass::Sprite after) {
    using Preset = shotglass::Sprite;
    const auto keep = [&](auto... members) {
        ((after.*members = (*own).*members == before.*members ? after.*members : (*own).*members), ...);
    };
    keep(&Preset::image, &Preset::text, &Preset::color, &Preset::tiling, &Preset::cell, &Preset::frame, &Preset::play,
         &Preset::tag, &Preset::playedCount);
    if (encoded(own->animation) != encoded(before.animation))
        after.animation = own->animation;
    try {
        ThrowingReport report;
        after.validate(report);
    } catch (const std::invalid_argument&) {
        return own;
    }
    return std::make_shared<const Preset>(std::move(after));
}

shotglass::Tiling presetTiling(Tiling tiling) {
    return allTilings.at(static_cast<std::size_t>(tiling));
}

} // namespace

struct Sprite::State {
    /// Other sprites share the preset, so a change goes to a copy, and only if that is valid.
    template <class Change>
    void edit(Change change) {
        auto edited = std::make_shared<shotglass::Sprite>(*preset);
        change(*edited);
        ThrowingReport report;
        edited->validate(report);
        preset = std::move(edited);
    }

    void start(Motion type, double seconds, bool reverse, shotglass::Tiling to = {}) {
        edit([&](shotglass::Sprite& sprite) {
            SpriteAnimation& animation = sprite.animation;
            if (animation.type == Motion::Morph && !animation.reverse)
                sprite.tiling = animation.to;
            animation.type = type;
            animation.duration = std::max(detail::checked("seconds", seconds, 0), 0.001);
            animation.to = to;
            animation.reverse = reverse;
        });
        animationTicks = 0;
    }

    SpriteDraw::Pose pose() {
        if (madeFrom != slot->loaded) {
            preset = withEdits(preset, *spriteOrLettering(*madeFrom), *spriteOrLettering(*slot->loaded));
            madeFrom = slot->loaded;
        }
        SpriteDraw::Pose posed = preset->animatedPose(toSeconds(animationTicks));
        posed.mesh = preset->mesh(preset->frameAt(toSeconds(playbackTicks)));
        return posed;
    }

    std::shared_ptr<const detail::Slot> slot;
    LoadedPtr madeFrom = slot->loaded;
    std::shared_ptr<const shotglass::Sprite> preset = spriteOrLettering(*madeFrom);
    int playbackTicks = 0;
    int animationTicks = 0;
};

Sprite::Sprite(Library& library, const std::string& path)
    : state(detail::hide(new State{spriteOrFont(library, path)})) {}

void Sprite::setText(const std::string& text, Color color) {
    const shotglass::Color tint{color.r, color.g, color.b, color.a};
    // A score is set on every frame, and seldom changes.
    if (!state->preset->image && state->preset->text == text && state->preset->color == tint)
        return;
    state->edit([&](shotglass::Sprite& sprite) {
        sprite.image = nullptr;
        sprite.text = text;
        sprite.color = tint;
    });
}

void Sprite::setTiling(Tiling tiling) {
    state->edit([&](shotglass::Sprite& sprite) {
        sprite.tiling = presetTiling(tiling);
        if (sprite.animation.type == Motion::Morph)
            sprite.animation.type = Motion::None;
    });
}

void Sprite::setCell(double pixels) {
    state->edit([&](shotglass::Sprite& sprite) { sprite.cell = detail::checked("pixels", pixels, 0.1, 1024); });
}

void Sprite::showFrame(int index) {
    detail::checked("index", index, 0, state->preset->image ? state->preset->frameCount() - 1 : 0);
    state->edit([&](shotglass::Sprite& sprite) {
        sprite.frame = index;
        sprite.play = false;
    });
}

void Sprite::play(const std::string& tag) {
    state->edit([&](shotglass::Sprite& sprite) {
        sprite.tag = tag;
        sprite.frame = 0;
        sprite.playedCount = 0;
        sprite.play = true;
    });
    state->playbackTicks = 0;
}

void Sprite::animate(Animation animation, double seconds, bool reverse) {
    constexpr std::array motions{Motion::None, Motion::Fade, Motion::Teleport, Motion::Explode};
    state->start(motions.at(static_cast<std::size_t>(animation)), seconds, reverse);
}

void Sprite::morphTo(Tiling tiling, double seconds) {
    state->start(Motion::Morph, seconds, false, presetTiling(tiling));
}

bool Sprite::animating() const {
    const SpriteAnimation& animation = state->preset->animation;
    return animation.type != Motion::None && toSeconds(state->animationTicks) < animation.duration;
}

Point Sprite::size() const {
    const SpriteDraw::Pose pose = state->pose();
    return detail::toPoint(pose.from.extent(pose.mesh->size));
}

void Sprite::step() {
    ++state->playbackTicks;
    ++state->animationTicks;
}

void Sprite::draw(Frame& frame, Point at, double flash) const {
    detail::listOf(frame).add(SpriteDraw{.pose = state->pose(),
                                         .at = detail::checked("at", at),
                                         .flash = saturate(detail::checked("flash", flash)),
                                         .snap = true});
}

} // namespace shotglass::live
