#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What is checked in an image file before a library decodes it.
namespace shotglass {

/// Whether the bytes begin as a PNG, GIF, JPEG, BMP, WebP, TIFF or Aseprite file does.
bool hasImageSignature(std::string_view bytes);
/// Throws for a GIF, JPEG or BMP that is cut short, since their decoders make up the rest.
void requireWholeImage(std::string_view bytes);

using PngColorKey = std::optional<std::array<std::uint16_t, 3>>;

struct BarePng {
    /// A PNG of the chunks that hold pixels alone, so that no gamma or profile is applied or complained of.
    std::string bytes;
    int bitDepth = 0;
    bool animated = false;
    /// The transparent colour of a 16-bit RGB image. It is left out of `bytes`, since Qt 6.4 garbles such a file.
    PngColorKey colorKey;
};

bool isPng(std::string_view bytes);
/// Throws if the file is cut short, fails a checksum or declares a size past the limits.
BarePng barePng(std::string_view bytes);

} // namespace shotglass
