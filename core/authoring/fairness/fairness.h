#pragma once

#include "core/authoring/fairness/course.h"

namespace shotglass {

/// What a search has found out about a pattern or a fight.
struct Fairness {
    enum class Verdict {
        Dodged,     ///< A way through has been played in the real simulation.
        Impossible, ///< Every way has been ruled out.
        NotFound,
    };

    Verdict verdict = Verdict::NotFound;
    std::vector<Vec2> path;    ///< The best way that was found, from tick 0, even if it is hit.
    std::vector<Input> inputs; ///< That fly it, in a fight.
    double margin = 0;         ///< The largest radius that the path leaves room for.
    int tightestTick = 0;
    std::vector<Vec2> safeSpots;
    /// For each cell of `heatArea`, the share of the time in which standing there is a hit, as the path was flown.
    /// It is negative where a wall keeps the player out.
    Raster<float> heat;
    Box heatArea;
    int slowHits = 0;
    bool reacts = false;
    bool hasBodies = false;
    bool isBlockedByBodies = false; ///< The only way that was found leads through a foe.

    /// What was proved, and what was only not found, in a sentence or two.
    std::string explanation() const;
};

/// The longest time that is searched.
constexpr int mostAnalysedTicks = 300 * ticksPerSecond;

Fairness analyse(std::shared_ptr<const Pattern> pattern, const Dodger& dodger, double rank, int ticks);
Fairness analyse(const std::shared_ptr<const Arena>& arena, const Start& start, int ticks);

} // namespace shotglass
