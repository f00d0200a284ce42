#include "core/api/bullets_state.h"
#include "core/pattern/emitter.h"

// What fires into a Bullets for longer than a tick.
namespace shotglass::live {

struct Pattern::State {
    detail::Linked<shotglass::Pattern> preset;
    std::uint32_t seed;
    int age = 0;
    double rank = shotglass::Pattern::usualRank;
    Emitter emitter;
};

Pattern::Pattern(Library& library, const std::string& path, std::uint32_t seed)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Pattern>(library, path), seed})) {}

void Pattern::step(Bullets& bullets, Point at, Point target, double facing) {
    auto& flying = detail::Access::stateOf(bullets);
    const auto stylesOf = [](const Loaded& pattern) {
        std::vector<BulletStyle> styles = pattern.as<shotglass::Pattern>()->styles();
        std::ranges::transform(styles, styles.begin(), withPresetSide);
        return styles;
    };
    const Vec2 from = detail::checked("at", at);
    const Vec2 ahead = direction(detail::checked("facing", facing));
    const Muzzle muzzle{.at = from,
                        .facing = ahead,
                        .target = detail::checked("target", target),
                        .firstStyle = flying.firstStyleOf(state->preset.slot(), stylesOf),
                        .seed = state->seed,
                        .rank = state->rank};
    flying.obstacles.aimedAt = muzzle.target;
    const std::size_t first = bullets.size();
    state->emitter.fire(*state->preset, state->age++, muzzle, flying.barrage, flying.tick);
    flying.throwAnyFault();
    flying.barrage.deliver();
    flying.flashFrom(first);
}

void Pattern::setRank(double rank) {
    state->rank = detail::checked("rank", rank, 0, 1);
}

void Pattern::restart() {
    state->age = 0;
}

struct Laser::State {
    detail::Linked<shotglass::Laser> preset;
    int age = 0;
    int ticks = 0; ///< From its firing until it is gone.
};

Laser::Laser(Library& library, const std::string& path)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Laser>(library, path)})) {}

void Laser::fire(double seconds) {
    state->age = 0;
    state->ticks =
        state->preset->warningTicks() + toTicks(detail::checked("seconds", seconds, 0)) + shotglass::Laser::fadeTicks;
}

void Laser::stop() {
    state->ticks = std::min(state->ticks, state->age + shotglass::Laser::fadeTicks);
}

bool Laser::firing() const {
    return state->age < state->ticks;
}

void Laser::step(Bullets& bullets, Point at, double angle, double speed) {
    if (!firing())
        return;
    auto& flying = detail::Access::stateOf(bullets);
    const auto stylesOf = [](const Loaded& preset) {
        const auto laser = preset.as<shotglass::Laser>();
        return std::vector{withPresetSide({.bullet = laser->head(), .laser = laser})};
    };
    const int born = flying.tick + 1 - state->age;
    const BulletField::Shot shot{.position = detail::checked("at", at),
                                 .heading = direction(detail::checked("angle", angle)),
                                 .speed = detail::checked("speed", speed),
                                 .born = born,
                                 .expires = born + state->ticks,
                                 .style = flying.firstStyleOf(state->preset.slot(), stylesOf)};
    const bool isBeam = state->preset->isStraight();
    (isBeam ? flying.barrage.births.beams : flying.barrage.births.shots).push_back(shot);
    state->age = isBeam ? state->age + 1 : state->ticks;
}

} // namespace shotglass::live
