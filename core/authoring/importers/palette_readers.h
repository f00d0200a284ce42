#pragma once

#include "core/authoring/importers/palette_file.h"

// One reader for each format, among which `readPaletteFile` chooses.
namespace shotglass {

PaletteFile readGimpPalette(std::string_view bytes);
PaletteFile readJascPalette(std::string_view bytes);
/// Whether it is text in which a line near the top begins with a hex code.
bool isHexList(std::string_view bytes);
PaletteFile readHexList(std::string_view bytes);

PaletteFile readRiffPalette(std::string_view bytes);
PaletteFile readAdobeSwatches(std::string_view bytes);

/// An .aco file has no signature. `Beginning` is one that is cut short or goes on, or else another format.
enum class SwatchLikeness { None, Beginning, Whole };
SwatchLikeness likenessToPhotoshopSwatches(std::string_view bytes);
PaletteFile readPhotoshopSwatches(std::string_view bytes);

// A bare table of colours has no signature. The three tests below go from the strongest evidence to the weakest.
/// Whether both its name and its length are a table's.
bool isNamedColorTable(std::string_view bytes, std::string_view name);
bool isAdobeColorTable(std::string_view bytes);
/// Whether it has the length of the NES's palette, or could be an Adobe table with more bytes after it.
bool mayBeColorTable(std::string_view bytes);
PaletteFile readColorTable(std::string_view bytes);

} // namespace shotglass
