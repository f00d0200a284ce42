#pragma once

#include "core/bullet/ramp.h"
#include "core/sprite/font.h"

namespace shotglass {

/// What is added to a text's letters, in the font's own pixels.
struct Logo {
    Ref<Ramp> ramp;
    double hue = 0;
    Color outline{};
    Color shadow{};
    Int2 shadowOffset{1, 1};

    static const Fields& fields();
    /// How many pixels it adds at the top left, and at the bottom right.
    Int2 marginBefore() const;
    Int2 marginAfter() const;
    SpriteMesh decorated(SpriteMesh letters, int lineHeight) const;
};

} // namespace shotglass
