#include "core/authoring/importers/palette_file.h"

#include "core/authoring/importers/gradient_file.h"
#include "core/authoring/importers/palette_readers.h"
#include "core/authoring/importers/text_lines.h"
#include "core/base/limits.h"
#include "core/formats/image_file.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace shotglass {
namespace {

using PaletteReader = PaletteFile (*)(std::string_view);

/// Archives, XML, and the palettes of Adobe's colour books, Clip Studio, Affinity, Apple and Animator Pro. They are not
/// read, but may happen to have the length of a colour table.
bool isUnreadPalette(std::string_view bytes, const TextLine& heading) {
    using namespace std::string_view_literals;
    return heading.beginsWith("<?xml") || (bytes.size() > 8 && bytes.substr(2, 6) == "\0\0\x23\xb1\0\0"sv) ||
           std::ranges::any_of(
               std::array{"PK\3\4"sv, "8BCB"sv, "SLCC"sv, "\0\xffKA"sv, "\x04\x0bstreamtyped"sv, "bplist"sv},
               [&](std::string_view start) { return bytes.starts_with(start); });
}

/// A weak guess at a palette must not take an image, or another format that has a signature.
bool mayBeOtherFormat(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto byteIsOneOf = [&](std::size_t at, std::string_view values) {
        return at < bytes.size() && values.find(bytes[at]) != std::string_view::npos;
    };
    const bool isTga = byteIsOneOf(1, "\0\1"sv) && byteIsOneOf(2, "\x01\x02\x03\x09\x0a\x0b") &&
                       byteIsOneOf(16, "\x08\x0f\x10\x18\x20");
    const bool isPnm = bytes.starts_with('P') && byteIsOneOf(1, "1234567") && byteIsOneOf(2, " \t\r\n");
    const bool isPcx = bytes.starts_with("\x0a\x05\x01");
    const bool isSgi = bytes.starts_with("\x01\xda") && byteIsOneOf(2, "\0\1"sv);
    return isBuiltInImage(bytes) || isTga || isPnm || isPcx || isSgi ||
           std::ranges::any_of(std::array{"\0\0\1\0"sv, "\0\0\2\0"sv, "\x1f\x8b\x08"sv, "8BPS"sv, "DDS "sv, "icns"sv,
                                          "FORM"sv, "RIFF"sv, "qoif"sv, "gimp"sv, "II*\0"sv, "MM\0*"sv, "\xff\xfe"sv,
                                          "\xfe\xff"sv},
                               [&](std::string_view start) { return bytes.starts_with(start); });
}

/// Whether it has bytes that no text has, whatever else in it looks like words or hex codes.
bool holdsControlBytes(std::string_view bytes) {
    const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    return !isUtf16 &&
           std::ranges::any_of(bytes, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < '\x1a'); });
}

/// JSON and CSS open with a bracket, and may have lines further down that begin with a hex code.
bool opensLikeJsonOrCss(const TextLine& heading) {
    return heading.beginsWith("{") ||
           (heading.text.find_first_of("({") != std::string::npos && !isHexList(heading.text));
}

/// Formats that name themselves come first. A colour table has only its size, which any other file may share.
PaletteReader paletteReaderFor(std::string_view bytes, std::string_view name) {
    if (bytes.starts_with("ASEF") && (!isAdobeColorTable(bytes) || bytes[4] == 0))
        return readAdobeSwatches;
    if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "PAL ")
        return readRiffPalette;
    const SwatchLikeness swatches = likenessToPhotoshopSwatches(bytes);
    if (swatches == SwatchLikeness::Whole)
        return readPhotoshopSwatches;
    if (hasImageSignature(bytes))
        return nullptr;
    const TextLine heading = textHeading(bytes);
    if (heading.beginsWith("gimp palette"))
        return readGimpPalette;
    if (heading.beginsWith("jasc-pal"))
        return readJascPalette;
    if (isGradientFile(bytes) || isUnreadPalette(bytes, heading))
        return nullptr;
    const bool isTable = isNamedColorTable(bytes, name) || isAdobeColorTable(bytes);
    if ((!isTable || !holdsControlBytes(bytes)) && !opensLikeJsonOrCss(heading) && isHexList(bytes))
        return readHexList;
    if (isTable)
        return readColorTable;
    if (mayBeOtherFormat(bytes))
        return nullptr;
    if (swatches == SwatchLikeness::Beginning)
        return readPhotoshopSwatches;
    return mayBeColorTable(bytes) ? readColorTable : nullptr;
}

} // namespace

void PaletteFile::add(Color color) {
    if (std::ssize(colors) == limits::paletteColors)
        throw Error("there are more colours than the limit of " + std::to_string(limits::paletteColors) +
                    " for a palette");
    colors.push_back(color);
}

bool isPaletteFile(std::string_view bytes, std::string_view name) {
    return paletteReaderFor(bytes, name) != nullptr;
}

PaletteFile readPaletteFile(std::string_view bytes, std::string_view name) {
    const PaletteReader read = paletteReaderFor(bytes, name);
    if (!read)
        throw Error("not a palette; expected a GIMP, JASC, RIFF, Lospec, Paint.NET or Adobe palette");
    PaletteFile palette = read(bytes);
    if (palette.colors.empty())
        throw Error("the palette has no colours");
    return palette;
}

std::vector<Color> colorsOfPicture(const Picture& picture) {
    PaletteFile palette;
    std::unordered_set<std::uint32_t> seen;
    Color previous;
    for (const Picture::Frame& frame : picture.frames)
        for (const Color pixel : frame.image->pixels) {
            if (pixel.a > 0 && pixel != previous && seen.insert(pixel.packed()).second)
                palette.add(pixel);
            previous = pixel;
        }
    if (palette.colors.empty())
        throw Error("the image has no colours: every pixel is transparent");
    return palette.colors;
}

} // namespace shotglass
