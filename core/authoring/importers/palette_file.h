#pragma once

#include "core/base/image.h"

#include <string_view>

namespace shotglass {

/// Colours in the order of their file, duplicates kept.
struct PaletteFile {
    std::vector<Color> colors;
    std::vector<std::string> warnings;

    /// Throws past the limit of colours.
    void add(Color color);
};

/// Whether it is meant as a palette of a format that `readPaletteFile` reads, sound or not.
/// Gradients and images, and so Aseprite files, are not. The file's `name` counts only for a bare table of colours.
bool isPaletteFile(std::string_view bytes, std::string_view name = {});
/// Reads a GIMP, JASC, RIFF, Lospec, Paint.NET or Adobe palette. Throws if it is damaged or has no colours.
PaletteFile readPaletteFile(std::string_view bytes, std::string_view name = {});
/// Hex codes as people paste them: with or without # or 0x, between spaces, commas, quotes or brackets.
std::vector<Color> readHexCodes(std::string_view text);
/// Each colour that is not fully transparent, once, in order of appearance.
std::vector<Color> colorsOfPicture(const Picture& picture);

std::string writeGpl(const std::vector<Color>& colors, const std::string& name);
std::string writeHex(const std::vector<Color>& colors);

} // namespace shotglass
