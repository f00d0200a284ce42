#pragma once

#include "core/authoring/fairness/course.h"

namespace shotglass {

/// Places in rows and columns, one of which is the player's, and how far each is from the nearest hazard.
class GapGrid {
public:
    /// A gap in 255 steps, from a little below 0 up to `widest`.
    using Level = std::uint8_t;
    using Frame = std::vector<Level>;
    /// Unused cells around the grid, so that a move needs no check.
    static constexpr int border = 3;

    GapGrid(const Box& area, Vec2 anchor, double cellSize, double widestGap);

    std::size_t cells() const { return static_cast<std::size_t>(size.x) * size.y; }
    int indexOf(Vec2 point) const;
    Vec2 placeOf(int index) const { return corner + Vec2(index % size.x, index / size.x) * cell; }
    Level levelOf(double gap) const;
    /// The least that a level stands for.
    double gapOf(Level level) const { return lowest + level * unit; }
    /// With no hazard: the highest level, but 0 on the border and in walls.
    Frame open(const std::vector<Box>& walls) const;
    void lower(Frame& frame, const Hazard& hazard) const;

    double cell;
    double widest;
    double lowest;
    double unit;
    Vec2 corner;
    Int2 size;

private:
    void lowerAlong(Frame& frame, Vec2 from, Vec2 to, double radius) const;
};

} // namespace shotglass
