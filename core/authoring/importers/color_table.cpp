// Colours of three bytes with no signature: Adobe's .act, and the palettes of VGA games and NES emulators.
#include "core/authoring/importers/palette_readers.h"
#include "core/base/byte_reader.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"

#include <algorithm>
#include <array>

namespace shotglass {
namespace {

constexpr std::size_t colorTableBytes = 768;
/// The number of colours in use, and the index of the transparent one.
constexpr std::size_t colorTableTrailer = 4;

/// The NES has 64 colours, and eight sets of them with its colour emphasis.
constexpr std::size_t nesTableBytes = 192;
constexpr std::size_t nesEmphasisTableBytes = 8 * nesTableBytes;
constexpr std::size_t longestColorTable = 4096;

bool isPlainText(std::string_view bytes) {
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    return std::ranges::none_of(bytes, isControl) && validUtf8(bytes) == bytes;
}

bool hasSoundTrailer(std::string_view bytes) {
    if (bytes.size() < colorTableBytes + colorTableTrailer)
        return false;
    ByteReader trailer(bytes.substr(colorTableBytes), ByteReader::Order::BigEndian);
    const int count = trailer.u16();
    const int transparent = trailer.u16();
    return count <= 256 && (transparent < 256 || transparent == 0xffff);
}

/// How many colours an Adobe table says that it uses, if it does.
std::optional<int> declaredColors(std::string_view bytes) {
    const bool endsWithIt = bytes.size() >= colorTableBytes + 2 && bytes.size() <= colorTableBytes + colorTableTrailer;
    if (!endsWithIt && !hasSoundTrailer(bytes))
        return std::nullopt;
    const int count = ByteReader(bytes.substr(colorTableBytes), ByteReader::Order::BigEndian).u16();
    return count > 0 && count <= 256 ? std::optional(count) : std::nullopt;
}

} // namespace

bool isAdobeColorTable(std::string_view bytes) {
    if (bytes.size() == colorTableBytes + colorTableTrailer)
        return ByteReader(bytes.substr(colorTableBytes), ByteReader::Order::BigEndian).u16() <= 256;
    return bytes.size() == colorTableBytes && !isPlainText(bytes);
}

bool isNamedColorTable(std::string_view bytes, std::string_view name) {
    const bool isAct = lowerCase(name).ends_with(".act");
    if (isPlainText(bytes) || (!isAct && !lowerCase(name).ends_with(".pal")))
        return false;
    const auto holds = [&](std::size_t colors) { return bytes.size() == 3 * colors; };
    return std::ranges::any_of(std::array{16U, 32U, 64U, 128U, 256U, 512U}, holds) ||
           (isAct && bytes.size() > colorTableBytes && bytes.size() <= longestColorTable);
}

bool mayBeColorTable(std::string_view bytes) {
    if (bytes.size() == nesTableBytes || bytes.size() == nesEmphasisTableBytes)
        return !isPlainText(bytes);
    if (bytes.size() <= colorTableBytes || bytes.size() > longestColorTable)
        return false;
    if (bytes.size() < colorTableBytes + colorTableTrailer)
        return bytes.find('\0') != std::string_view::npos;
    return hasSoundTrailer(bytes);
}

PaletteFile readColorTable(std::string_view bytes) {
    constexpr int brightestVga = 63;
    const std::optional<int> declared = declaredColors(bytes);
    const bool isAllColors =
        bytes.size() <= colorTableBytes || (bytes.size() == nesEmphasisTableBytes && !hasSoundTrailer(bytes));
    const std::size_t after = isAllColors ? 0 : bytes.size() - colorTableBytes;
    ByteReader table(bytes, ByteReader::Order::BigEndian);
    PaletteFile palette;
    int brightest = 0;
    for (int left = declared.value_or(static_cast<int>((bytes.size() - after) / 3)); left > 0; --left) {
        const Color color = table.rgb();
        brightest = std::max<int>({brightest, color.r, color.g, color.b});
        palette.add(color);
    }
    if (after == 0 && brightest > 0 && brightest <= brightestVga) {
        for (Color& color : palette.colors)
            color = Color::fromUnit({Rgb(color.r, color.g, color.b) / double{brightestVga}, 1});
        palette.warnings.emplace_back("no value is above 63, so the file was taken for a VGA palette and scaled to "
                                      "255; if the colours are meant to be that dark, save them as .gpl");
    }
    if (after != 0 && after != colorTableTrailer)
        palette.warnings.emplace_back("the file was taken for an Adobe colour table, though it is longer than one; "
                                      "check the colours");
    return palette;
}

} // namespace shotglass
