#pragma once

#include "core/base/image.h"

#include <span>

namespace shotglass {

/// The fraction of `step` that is clear of walls, for a mover that needs `clearance` from them.
double clearFraction(std::span<const Box> walls, Vec2 from, Vec2 step, double clearance = 0);
/// Where a mover ends up that slides along the walls in its way.
Vec2 slide(std::span<const Box> walls, const Box& bounds, Vec2 from, Vec2 step, double radius);

/// The way to one goal from everywhere, for movers of one size.
class Navigator {
public:
    Navigator(std::vector<Box> obstacles, const Box& floor, double moverRadius);

    void aimAt(Vec2 point);
    /// What it leads to, which follows the point only in steps.
    std::optional<Vec2> aimedAt() const { return goal; }
    /// The direction to walk in; zero if there is no way.
    Vec2 headingFrom(Vec2 position) const;
    std::vector<Vec2> pathFrom(Vec2 position) const;

private:
    static constexpr int blocked = -1;
    static constexpr int unreached = 1 << 30;

    Int2 cellOf(Vec2 point) const;
    Vec2 centreOf(Int2 cell) const { return bounds.low + (Vec2(cell) + 0.5) * cellSize; }
    std::optional<Vec2> nextPoint(Vec2 position) const;

    std::vector<Box> walls;
    Box bounds;
    double radius;
    double cellSize;
    Raster<int> steps;
    std::optional<Vec2> goal;
};

} // namespace shotglass
