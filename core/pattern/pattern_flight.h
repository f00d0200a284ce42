#pragma once

#include "core/pattern/emitter.h"

namespace shotglass {

/// How a pattern is tried.
struct PatternTrial {
    double rank = Pattern::usualRank;
    std::optional<Vec2> target; ///< Unset, it is the pattern's own.
    std::uint32_t muted = 0;    ///< A bit for each layer.
    std::vector<Vec2> way;      ///< If there is one, the target's place at each tick.
    double playerRadius = 0;    ///< How far past the playfield a player on its edge can be hit.
};

/// A pattern that is fired from (0, 0) in its own playfield.
class PatternFlight {
public:
    PatternFlight(std::shared_ptr<const Pattern> fired, const PatternTrial& trial);

    /// Call it for each tick from 0 on. Gives whether the emitter itself fired a bullet.
    bool step(int tick, Vec2 target);
    /// Past these its bullets are removed.
    Box bounds() const { return obstacles.bounds; }

    Barrage barrage;

private:
    std::shared_ptr<const Pattern> pattern;
    Muzzle muzzle;
    Obstacles obstacles;
    Emitter emitter;
};

} // namespace shotglass
