#pragma once

#include "core/base/image.h"

#include <string_view>

// Saving painted pixels into a PNG, and changing nothing else of it.
namespace shotglass {

/// The file with other pixels. It keeps its kind of pixel, its interlacing and its other chunks, and each pixel that is
/// as it was keeps its index. A palette gains the colours that it lacks, and 8-bit grey or colour gains alpha if
/// needed. Nothing if such a file cannot hold the pixels, or `original` is no sound and still PNG of up to 8 bits.
std::optional<std::string> rewrittenPng(std::string_view original, const Image& pixels);

/// The colour to paint onto `pixels` so that the file can still hold them: the same, or the file's own transparent one.
/// Nothing if the file has no room for it. What is no such PNG will be replaced, and so takes any colour.
std::optional<Color> colorInPng(std::string_view original, const Image& pixels, Color color);

} // namespace shotglass
