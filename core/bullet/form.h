#pragma once

#include "core/fields/field.h"

namespace shotglass {

enum class BuiltInShape { Orb, Ring, Needle, Rice, Diamond, Star, Crescent, Arrow, Puff };

/// The proportions of a built-in shape.
struct Form {
    double length = 1;
    double thickness = 1;
    int points = 5;
    double core = 1;
    double halo = 1;
    double softness = 0;

    static const Fields& fields();
    /// The width and height of the image, where the plain shape's are 1.
    Vec2 extent(BuiltInShape shape) const;
    /// The body shades from white to mid grey, and the halo on to black, so a ramp's middle is the body's edge.
    Image drawn(BuiltInShape shape) const;
};

} // namespace shotglass
