#pragma once

#include "core/sprite/sprite_draw.h"

namespace shotglass {

/// A sprite's polygons at four samples a pixel, with its centre at a place in the picture. Engines' canvases have no
/// multisampling to count on, and polygons that each smoothed their own edges would show seams.
Image pictureOf(const SpriteDraw::Pose& pose, double zoom, Vec2 centre, Int2 size);

} // namespace shotglass
