#include "core/api/states.h"

namespace shotglass::live {

Bullet::Bullet(Library& library, const std::string& path)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Bullet>(library, path)})) {}

double Bullet::damage() const {
    return state->preset->damage;
}

double Bullet::hitRadius() const {
    return state->preset->hitRadius;
}

void Bullet::draw(Frame& frame, Point at, double angle, double addedHue) const {
    DrawList& list = detail::listOf(frame);
    std::shared_ptr<BulletDraw>& batch = detail::Access::stateOf(frame).looseBullets;
    if (!batch || list.entries.back().item != DrawList::Item(batch)) {
        batch = std::make_shared<BulletDraw>();
        list.entries.push_back({batch, list.camera, list.clip});
    }
    BulletDraw::Paint paint = batch->paintFor(*state->preset);
    paint.hue += BulletDraw::hueCode(detail::checked("addedHue", addedHue));
    batch->instances(state->preset->blend)
        .push_back({detail::checked("at", at), direction(detail::checked("angle", angle)), paint});
}

} // namespace shotglass::live
