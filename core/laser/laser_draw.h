#pragma once

#include "core/draw/draw_list.h"
#include "core/draw/quad_record.h"
#include "core/laser/laser.h"

namespace shotglass {

/// Lasers of one look, as the records that resources/shaders/laser_corner.glsl describes.
struct LaserDraw {
    /// How many times the laser's width its glow covers.
    static constexpr double glowReach = 2.8;
    /// A flare's radius at its largest, in widths.
    static constexpr double flareReach = 2.6;

    static QuadLook lookOf(const Laser& laser, int rampRow);
    void add(const LaserPath& path);

    std::shared_ptr<const Laser> laser;
    std::vector<QuadRecord> records;
    double pixels = 0; ///< About the area that they cover.
};

/// Adds them to the list, with their finish.
void drawLasers(LaserDraw batch, DrawList& list);

} // namespace shotglass
