#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace shotglass {

/// Sifts the few bullets that may have met something from the many that have not: first by a coarse grid, then by
/// a rectangle around each obstacle.
class ProximityGrid {
public:
    static constexpr int side = 64;
    /// Bullets that move further than this in a tick are always looked at.
    static constexpr float longestStep = 6;
    /// A bit for each obstacle; those past 32 share them.
    using Mask = std::uint32_t;
    /// Two cell numbers with a fixed meaning. The grid's own cells follow them, row by row.
    enum Cell : std::uint16_t { nearNothing, nearAnything, firstCell };

    /// The cells cover `covered`, and the outermost ones all beyond it.
    ProximityGrid(const Box& field, const Box& covered) : bounds(field), extent(covered) {
        cells[nearAnything] = ~Mask{0};
    }
    static Mask bitOf(std::size_t obstacle) { return Mask{1} << (obstacle % 32); }
    void addBox(const Box& box, std::size_t obstacle);
    void addLine(Vec2 from, Vec2 to, std::size_t obstacle);

    Mask closeBy(std::uint16_t cell) const { return cells[cell]; }
    /// Narrows `obstacles` to those whose rectangle a bullet's move may touch.
    Mask touched(Mask obstacles, glm::vec2 middle, glm::vec2 halfStep) const {
        Mask kept = 0;
        for (; obstacles != 0; obstacles &= obstacles - 1) {
            const int bit = std::countr_zero(obstacles);
            const Outline& outline = outlines[bit];
            const glm::vec2 gap = outline.local(middle - outline.centre) - outline.local(halfStep) - outline.half;
            kept |= Mask{std::max(gap.x, gap.y) <= 0} << bit;
        }
        return kept;
    }

    Box bounds;
    Box extent;
    std::optional<Box> busy; ///< A box around all cells that are near an obstacle.

private:
    struct Outline {
        glm::vec2 centre;
        glm::vec2 axis;
        glm::vec2 half;

        glm::vec2 local(glm::vec2 v) const {
            return {std::abs(v.x * axis.x + v.y * axis.y), std::abs(v.y * axis.x - v.x * axis.y)};
        }
    };

    void markCells(const Box& box, std::size_t obstacle);
    void setOutline(Vec2 centre, Vec2 axis, Vec2 half, std::size_t obstacle);

    std::array<Mask, firstCell + side * side> cells{};
    std::array<Outline, 32> outlines{};
};

} // namespace shotglass
