#pragma once

#include "core/base/geometry.h"

#include <array>

namespace shotglass {

enum class Tiling { Square, Hexagon, Triangle };
inline constexpr std::array allTilings{Tiling::Square, Tiling::Hexagon, Tiling::Triangle};
constexpr const char* tilingChoices = "square|hexagon|triangle";
inline constexpr std::array tilingNames{"square", "hexagon", "triangle"};

inline Tiling nextTiling(Tiling tiling, int steps = 1) {
    return allTilings[wrap(static_cast<int>(tiling) + steps, 3)];
}
inline bool columnHigh(Int2 pixel, Int2 offset) {
    return wrap(pixel.x + offset.x, 2) == 1;
}
inline bool tipDown(Int2 pixel, Int2 offset) {
    return wrap(pixel.x + pixel.y + offset.x + offset.y, 2) == 1;
}
/// The smallest offset that gives the first pixel these two variants.
inline Int2 offsetFor(bool high, bool down) {
    return {high ? 1 : 0, high != down ? 1 : 0};
}

/// Where a tiling puts each pixel's polygon.
struct Lattice {
    /// Corners lie on whole twelfths of the pitch, so that neighbours compute the very same points.
    static constexpr int unitsPerPitch = 12;
    /// Six corners for every tiling, so that one can morph into another.
    using Corners = std::array<Int2, 6>;

    Lattice(Tiling kind, double cell, bool keepAspect);

    /// A polygon's corners, from its pixel's place. `variant` is "high" for a hexagon and "down" for a triangle.
    Corners corners(bool variant) const;
    bool variant(Int2 pixel, Int2 offset) const {
        return tiling == Tiling::Hexagon ? columnHigh(pixel, offset) : tipDown(pixel, offset);
    }
    /// The polygon of one pixel, in a sprite of the size `pixels` that is centred on the origin.
    std::array<Vec2, 6> polygon(Int2 pixel, Int2 pixels, bool variant) const;
    Vec2 extent(Int2 pixels) const;
    std::optional<Int2> pixelAt(Vec2 point, Int2 pixels, Int2 offset) const;
    bool operator==(const Lattice&) const = default;

    Tiling tiling;
    Vec2 pitch;
};

Vec2 centreOf(const std::array<Vec2, 6>& polygon);
bool polygonContains(const std::array<Vec2, 6>& polygon, Vec2 point);

} // namespace shotglass
