#pragma once

#include "core/base/image.h"
#include "core/sprite/tiling.h"

namespace shotglass {

/// Two pixels of one colour that a tiling pulls apart, or, with `a` equal to `b`, a lone spike.
struct Break {
    Int2 a;
    Int2 b;
};

std::vector<Break> findBreaks(const Image& image, Tiling tiling, Int2 offset);
/// The number of breaks as hexagons plus that as triangles.
int countBreaks(const Image& image, Int2 offset);
/// The offset with the fewest breaks; `current` if it is as good as any.
Int2 bestOffset(const Image& image, Int2 current);

} // namespace shotglass
