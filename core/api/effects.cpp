#include "core/api/states.h"
#include "core/live/live_shield.h"
#include "core/live/live_sprite.h"
#include "core/live/live_trail.h"

#include <shotglass/effects.h>

namespace shotglass::live {

namespace {

std::shared_ptr<const PresetSlot> spriteOrFont(Library& library, const std::string& path) {
    auto& files = detail::Access::stateOf(library);
    const auto slot = files.slotOf(path, {});
    return slot->loaded->as<Font>() ? slot : files.slotOf(path, shotglass::Sprite::kind);
}

shotglass::Tiling presetTiling(Tiling tiling) {
    return allTilings.at(static_cast<std::size_t>(tiling));
}

void startMotion(LiveSprite& live, Motion type, double seconds, bool reverse, shotglass::Tiling to = {}) {
    live.edit([&](shotglass::Sprite& sprite) {
        SpriteAnimation& animation = sprite.animation;
        if (animation.type == Motion::Morph && !animation.reverse)
            sprite.tiling = animation.to;
        animation.type = type;
        animation.duration = std::max(checked("seconds", seconds, 0), 0.001);
        animation.to = to;
        animation.reverse = reverse;
    });
    live.restartAnimation();
}

} // namespace

struct Shield::State : LiveShield {};

Shield::Shield(Library& library, const std::string& path)
    : state(detail::hide(new State{{detail::loadPreset<shotglass::Shield>(library, path)}})) {}

double Shield::radius() const {
    return state->preset->radius;
}

void Shield::hit(Point offset, double damage) {
    state->hit(checked("offset", offset), checked("damage", damage, 0, 1e300));
}

void Shield::setHealth(double health) {
    state->setHealth(checked("health", health));
}

void Shield::step() {
    state->step();
}

void Shield::draw(Frame& frame, Point at) const {
    state->draw(detail::listOf(frame), checked("at", at));
}

struct Trail::State : LiveTrail {
    using LiveTrail::LiveTrail;
};

Trail::Trail(Library& library, const std::string& path, Point start)
    : state(detail::hide(new State(detail::loadPreset<shotglass::Trail>(library, path)))) {
    state->jump(checked("start", start));
}

void Trail::move(Point to) {
    state->move(checked("to", to), 1);
}

void Trail::fade() {
    state->fade();
}

void Trail::jump(Point to) {
    state->jump(checked("to", to));
}

void Trail::draw(Frame& frame) const {
    state->draw(detail::listOf(frame));
}

void Trail::drawClouds(Frame& frame) const {
    state->drawClouds(detail::listOf(frame));
}

struct Sprite::State : LiveSprite {
    using LiveSprite::LiveSprite;
};

Sprite::Sprite(Library& library, const std::string& path)
    : state(detail::hide(new State(spriteOrFont(library, path)))) {
    state->restartAnimation();
}

void Sprite::setText(const std::string& text, Color color) {
    state->setText(text, {color.r, color.g, color.b, color.a});
}

void Sprite::setTiling(Tiling tiling) {
    state->edit([&](shotglass::Sprite& sprite) {
        sprite.tiling = presetTiling(tiling);
        if (sprite.animation.type == Motion::Morph)
            sprite.animation.type = Motion::None;
    });
}

void Sprite::setCell(double pixels) {
    state->edit([&](shotglass::Sprite& sprite) { sprite.cell = checked("pixels", pixels, 0.1, 1024); });
}

void Sprite::showFrame(int index) {
    checked("index", index, 0, state->own().image ? state->own().frameCount() - 1 : 0);
    state->edit([&](shotglass::Sprite& sprite) {
        sprite.frame = index;
        sprite.play = false;
    });
}

void Sprite::play(const std::string& tag) {
    state->playTag(tag);
}

void Sprite::animate(Animation animation, double seconds, bool reverse) {
    constexpr std::array motions{Motion::None, Motion::Fade, Motion::Teleport, Motion::Explode};
    startMotion(*state, motions.at(static_cast<std::size_t>(animation)), seconds, reverse);
}

void Sprite::morphTo(Tiling tiling, double seconds) {
    startMotion(*state, Motion::Morph, seconds, false, presetTiling(tiling));
}

bool Sprite::animating() const {
    return state->isAnimating();
}

Point Sprite::size() const {
    const SpriteDraw::Pose pose = state->pose();
    return detail::toPoint(pose.from.extent(pose.mesh->size));
}

void Sprite::step() {
    state->step();
}

void Sprite::draw(Frame& frame, Point at, double flash) const {
    state->place = checked("at", at);
    state->draw({.pose = state->pose(), .at = *state->place, .flash = saturate(checked("flash", flash)), .snap = true},
                detail::listOf(frame));
}

} // namespace shotglass::live
