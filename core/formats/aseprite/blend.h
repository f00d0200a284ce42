#pragma once

#include "core/base/color.h"

namespace shotglass::aseprite {

/// In the order of the file format.
enum class Mode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// The product of two levels from 0 to 255, as such a level.
constexpr int times(int a, int b) {
    return (a * b + 127) / 255;
}

/// `top` laid over `bottom`, in 8-bit steps that round as Aseprite's exports do.
Color blended(Color top, Color bottom, Mode mode, int opacity);

} // namespace shotglass::aseprite
