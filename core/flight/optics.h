#pragma once

#include "core/base/geometry.h"

#include <span>
#include <vector>

namespace shotglass {

/// A lens with its axis worked out.
struct PlacedLens {
    Vec2 at;
    Vec2 axis;
    double focal;
    double aperture;
    double gain;

    Vec2 rim(double side) const { return at + perpendicular(axis) * (side * aperture / 2); }
};

struct Crossing {
    int lens;
    double distance;
    Vec2 point;
    double height;
    double slopeIn;
    double slopeOut;
    Vec2 heading; ///< As the ray leaves the lens.
};

/// Where a path from `from` meets one lens's line, between -`tolerance` and `reach` along it.
std::optional<Crossing> crossLens(const PlacedLens& lens, Vec2 from, Vec2 heading, double reach, double tolerance);

constexpr std::size_t mostCrossings = 255;

/// A ray or a bullet on its way through lenses.
struct LensPassage {
    /// Moves to the first lens within `reach`, and turns there. Nothing if there is none, or it has crossed too many.
    std::optional<Crossing> crossNext(std::span<const PlacedLens> lenses, double reach, double tolerance);

    Vec2 at;
    Vec2 heading;
    /// The lens just crossed at `at`, or -1. It and those before it are passed over there, so that a crossing counts
    /// once, and lenses in one place each count.
    int touching = -1;
    std::size_t crossed = 0;
};

struct TracedRay {
    Vec2 start;
    std::vector<Crossing> crossings;
    Vec2 heading;
    double damage = 1;
};

TracedRay traceRay(std::span<const PlacedLens> lenses, Vec2 from, Vec2 heading);

/// Gauss's construction for the tip of an object.
struct GaussConstruction {
    Vec2 axis;             ///< In the direction that light travels.
    double objectDistance; ///< The u of the lens formula.
    double objectHeight;
    std::optional<double> imageDistance; ///< Its v: negative if virtual, unset if the object is at the focus.

    double magnification() const { return -imageDistance.value_or(0) / objectDistance; }
};

GaussConstruction constructImage(const PlacedLens& lens, Vec2 object);

} // namespace shotglass
