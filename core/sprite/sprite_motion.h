#pragma once

#include "core/sprite/sprite_draw.h"

namespace shotglass {

/// Where each cell's polygon is in a pose, in pixels from the sprite's centre.
class PosedCells {
public:
    /// Six corners, and then the middle.
    using Polygon = std::array<Vec2, 7>;

    PosedCells(const SpriteDraw::Pose& posed, double zoom);

    Polygon polygonOf(const SpriteMesh::Cell& cell) const;

private:
    struct Grid {
        Grid(const Lattice& lattice, double zoom);

        Polygon polygonOf(const SpriteMesh::Cell& cell, Vec2 pixels) const;

        bool isOfHexagons;
        Vec2 unit;                      ///< Pixels to a lattice unit.
        std::array<Polygon, 2> corners; ///< Of each variant, in those units.
    };

    void shrinkAndRise(const SpriteMesh::Cell& cell, Polygon& polygon) const;
    void explode(const SpriteMesh::Cell& cell, Polygon& polygon) const;

    const SpriteDraw::Pose& pose;
    Vec2 pixels;
    Grid from;
    Grid to;
};

} // namespace shotglass
