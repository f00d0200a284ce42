#pragma once

#include "core/authoring/fairness/gap_grid.h"

namespace shotglass {

/// Finds a way over a grid through hazards that are known beforehand.
class Planner {
public:
    /// Its cells are as small as `mostCells` allows, and such that the player's step is a whole number of them.
    Planner(const Course::Rules& known, const Box& area, Vec2 start, double mostCells, double widestGap);

    /// The hazards of the next tick.
    void add(const std::vector<Hazard>& hazards);
    /// A place for each tick that was added. It keeps the best gap, stays clear of hazards and near `home`, and where
    /// hits cannot be avoided, takes few. It uses the hazards up.
    std::vector<Vec2> takeWay(Vec2 home);

private:
    bool movesAt(std::size_t tick) const { return tick % ticksPerMove == 0; }
    /// The widest gap that some way on the grid keeps throughout.
    GapGrid::Level bestLevel() const;

    GapGrid grid;
    Course::Rules rules;
    int startCell;
    std::size_t ticksPerMove;
    std::vector<int> moves; ///< As differences of index. The first is to stay.
    GapGrid::Frame clear;
    std::vector<GapGrid::Frame> frames;
};

} // namespace shotglass
