#pragma once

#include "core/base/image.h"
#include "core/sprite/tiling.h"

namespace shotglass {

/// The visible pixels of a sprite or a text. One mesh serves every tiling and every moment of an animation.
struct SpriteMesh {
    struct Cell {
        std::int16_t column;
        std::int16_t row;
        std::int16_t high;
        std::int16_t down;
        Color color;
    };

    /// Adds an image at `corner`, arranged by its own `offset`.
    void add(const Image& image, Int2 corner, Int2 offset, Color tint = white);

    Int2 size{0};
    std::vector<Cell> cells;
};

enum class Motion { None, Morph, Fade, Teleport, Explode };

/// How a sprite flies apart.
struct Blast {
    double speed = 1;
    double scatter = 0;
    int chunk = 1;
    double linger = 0;

    /// How many times its size the sprite spreads to.
    double scale() const { return 1 + 2 * speed; }
    bool operator==(const Blast&) const = default;
};

struct SpriteDraw {
    /// All that decides the picture but its place.
    struct Pose {
        std::shared_ptr<const SpriteMesh> mesh;
        Lattice from{Tiling::Square, 1, false};
        Lattice to = from;
        double morph = 0;
        Motion motion = Motion::None; ///< Fade, Teleport or Explode, on top of any morph.
        double progress = 0;
        double gap = 0;
        Color outline{};
        Blast blast = {};
        Vec2 turn{1, 0}; ///< The direction of its right side.

        /// Half the size of a box around the sprite, from the start of its motion to the end.
        Vec2 halfExtent() const;
        bool operator==(const Pose&) const = default;
    };

    static constexpr double teleportRise = 0.9; ///< In heights of the sprite.

    Pose pose;
    Vec2 at{0};
    double flash = 0;  ///< From 0 to 1, which is white.
    bool snap = false; ///< Centre it on a whole pixel, so that it does not shimmer as it moves.
};

} // namespace shotglass
