#pragma once

#include "core/base/image.h"

#include <string_view>

namespace shotglass {

bool isAseprite(std::string_view bytes);
/// The number of pixels in all frames, from the header alone.
double asepritePixels(std::string_view bytes);
/// Every frame with its visible layers flattened, as Aseprite exports it.
Picture readAseprite(std::string_view bytes);
/// The palette of the first frame; empty if the file has none.
std::vector<Color> readAsepritePalette(std::string_view bytes);

} // namespace shotglass
