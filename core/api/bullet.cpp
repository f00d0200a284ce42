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
    drawLiving(frame, at, angle, {.age = toSeconds(state->preset->posterTick())}, addedHue);
}

void Bullet::drawLiving(Frame& frame, Point at, double angle, const Life& life, double addedHue) const {
    DrawList& list = detail::listOf(frame);
    std::shared_ptr<BulletDraw>& batch = detail::Access::stateOf(frame).looseBullets;
    if (!batch || list.entries.back().item != DrawList::Item(batch)) {
        batch = std::make_shared<BulletDraw>();
        list.entries.push_back({batch, list.camera, list.clip});
    }
    const BulletDraw::Moment moment{.age = static_cast<float>(checked("age", life.age, 0)),
                                    .left = static_cast<float>(checked("left", life.left, 0)),
                                    .speed = static_cast<float>(std::abs(checked("speed", life.speed)))};
    batch->add(*state->preset, checked("at", at), direction(checked("angle", angle)), moment,
               checked("addedHue", addedHue));
}

Burst::Burst(Library& library, const std::string& path)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Burst>(library, path)})) {}

} // namespace shotglass::live
