#pragma once

#include "core/base/image.h"
#include "core/base/problem.h"

#include <string_view>

// The image reader of the editor, the commands, the pack and the library. Formats are told apart by content.
namespace shotglass {

/// PNG, animated PNG, GIF, JPEG, BMP, TGA, Aseprite, and the flattened picture of Photoshop, Krita and OpenRaster.
/// Takes the stored values as they are, with no gamma or profile applied. Throws for any other or a damaged file.
Picture readImage(std::string_view bytes);
/// Whether the bytes are for `readImage`, which may still find them damaged.
bool isBuiltInImage(std::string_view bytes);
bool isPng(std::string_view bytes);
/// Whether the bytes are a built-in image, a WebP or a TIFF, and cannot be taken for a bare table of colours.
bool hasImageSignature(std::string_view bytes);

} // namespace shotglass
