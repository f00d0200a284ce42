#pragma once

#include "core/base/geometry.h"

namespace shotglass {

// The world is 3D and the play is flat: preset (x, y) is world (x, z) on one level plane.
constexpr double pixelsPerUnit = 100;
constexpr double playHeight = 0.18;
/// The floor, as a `lift` in pixels above the plane of play.
constexpr double floorLift = -playHeight * pixelsPerUnit;

/// An orthographic camera. Looking straight down, it is also the view of every flat effect.
struct Camera {
    struct Ray {
        glm::dvec3 origin;
        glm::dvec3 direction;
    };

    Vec2 origin{0}; ///< The screen pixel on which preset (0, 0) lands.
    double zoom = 1;
    double yaw = 0;
    double pitch = 90;

    static Camera isometric(Vec2 origin, double zoom) { return {origin, zoom, 45, 35.264389682754654}; }
    /// Shows all of `content` in the middle of `area`.
    static Camera fitting(const Box& content, const Box& area);

    bool isFlat() const { return pitch == 90; }
    /// The directions in the world of screen right, screen down and towards the viewer.
    glm::dmat3 axes() const;
    Vec2 toScreen(Vec2 point, double lift = 0) const;
    /// How a direction on the ground looks on screen, before zoom.
    Vec2 project(Vec2 along) const;
    Ray rayAt(Vec2 screen) const;
    /// Where the ray under a screen pixel meets the plane of play.
    Vec2 toPlane(Vec2 screen) const;
    bool operator==(const Camera&) const = default;
};

} // namespace shotglass
