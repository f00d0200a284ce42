#include "core/pattern/pattern_flight.h"

namespace shotglass {

PatternFlight::PatternFlight(std::shared_ptr<const Pattern> fired, const PatternTrial& trial)
    : pattern(std::move(fired)), muzzle{.rank = trial.rank, .muted = trial.muted} {
    // Beyond it a bullet is neither seen nor felt.
    double margin = 0;
    for (const BulletStyle& style : pattern->styles())
        margin = std::max(
            {margin, glm::length(style.bullet->drawnSize()) / 2, style.bullet->hitRadius + trial.playerRadius});
    obstacles = {
        .bounds = pattern->playfield().grown(margin), .styles = pattern->styles(), .edges = pattern->playfield()};
}

bool PatternFlight::step(int tick, Vec2 target) {
    muzzle.target = obstacles.aimedAt = target;
    emitter.fire(*pattern, tick, muzzle, barrage, tick);
    const bool fired = !barrage.births.shots.empty();
    barrage.step(obstacles, tick);
    return fired;
}

} // namespace shotglass
