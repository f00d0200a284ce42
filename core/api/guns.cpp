#include "core/api/states.h"
#include "core/live/live_guns.h"

namespace shotglass::live {

struct Pattern::State : LivePattern {};

Pattern::Pattern(Library& library, const std::string& path, std::uint32_t seed)
    : state(detail::hide(new State{{detail::loadPreset<shotglass::Pattern>(library, path), {.seed = seed}}})) {}

void Pattern::step(Bullets& bullets, Point at, Point target, double facing) {
    auto& flying = detail::Access::stateOf(bullets);
    state->muzzle.at = checked("at", at);
    state->muzzle.facing = direction(checked("facing", facing));
    state->muzzle.target = flying.obstacles.aimedAt = checked("target", target);
    state->fire(flying);
    flying.throwAnyFault();
    flying.deliver();
}

void Pattern::setRank(double rank) {
    state->muzzle.rank = checked("rank", rank, 0, 1);
}

void Pattern::restart() {
    state->age = 0;
}

struct Laser::State : LiveLaser {};

Laser::Laser(Library& library, const std::string& path)
    : state(detail::hide(new State{{detail::loadPreset<shotglass::Laser>(library, path)}})) {}

void Laser::fire(double seconds) {
    state->start(checked("seconds", seconds, 0));
}

void Laser::stop() {
    state->stop();
}

bool Laser::firing() const {
    return state->isFiring();
}

void Laser::step(Bullets& bullets, Point at, double angle, double speed) {
    auto& flying = detail::Access::stateOf(bullets);
    state->fire(flying,
                {.position = checked("at", at),
                 .heading = direction(checked("angle", angle)),
                 .speed = checked("speed", speed)},
                flying.tick + 1);
}

} // namespace shotglass::live
