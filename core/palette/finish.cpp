#include "core/palette/finish.h"

#include "core/fields/declare.h"

namespace shotglass {

const Fields& Finish::fields() {
    static const Fields all{
        field("pixel", &Finish::pixel, "Draws the effect in squares this many pixels wide. At 0 it stays smooth.",
              {.min = 0, .max = 256, .unit = "px", .slider = 8, .zeroName = "Off"}),
        field("palette", &Finish::palette, "Every colour of the effect becomes the nearest one of this palette."),
        field("alpha", &Finish::alpha,
              "What becomes of translucent pixels. Cut makes each clear or opaque, and dither does so in a pattern.",
              {.choices = "soft|cut|dither"}),
        field("outline", &Finish::outline, "The colour of a line around the effect, one square wide."),
        field("fps", &Finish::fps,
              "How many times a second its picture changes. It still flies smoothly. At 0 every tick has its own.",
              {.min = 0, .max = ticksPerSecond, .slider = 30, .zeroName = "Off"}),
    };
    return all;
}

Finishing Finish::drawn() const {
    // In the screen's own pixels, a dither or an outline would change with the zoom.
    const bool needsSquares = outline || alpha == Finishing::Alpha::Dither;
    constexpr double smallestSquare = 1.0 / 64;
    return {.pixel = pixel > 0      ? std::max(pixel, smallestSquare)
                     : needsSquares ? 1
                                    : 0,
            .palette = palette ? palette->table() : nullptr,
            .alpha = alpha,
            .outline = outline,
            .fps = fps};
}

} // namespace shotglass
