#pragma once

#include "core/laser/laser.h"

namespace shotglass {

/// Lasers of one look, as triangles.
struct LaserDraw {
    /// How many times the laser's width its glow covers.
    static constexpr double glowReach = 2.8;
    /// A flare's radius at its largest, in widths.
    static constexpr double flareReach = 2.6;

    struct Vertex {
        glm::vec2 position;
        glm::vec2 offset; ///< Of a flare's corner, which stays upright under any camera.
        /// For a beam, in pixels: along it, across it, half its width there, and how much of it is left.
        /// For a flare: the corner, from -1 to 1, then 0 and -1.
        glm::vec4 local;
        glm::vec4 look; ///< The added hue in sixths of a turn, the heat, the opacity, and the age in seconds.
    };

    void add(const LaserPath& path);

    std::shared_ptr<const Laser> laser;
    std::vector<Vertex> vertices;
    double pixels = 0; ///< The area that they cover.
};

} // namespace shotglass
