#include "core/authoring/png_rewrite.h"
#include "core/base/byte_reader.h"
#include "core/formats/image_file.h"
#include "tests/fuzz/fuzz.h"

#include <algorithm>

#include <zlib.h>

namespace {

/// Mutation alone would seldom get past a PNG's checksums.
std::string withPngChecksumsMended(std::string bytes) {
    auto* const start = reinterpret_cast<Bytef*>(bytes.data());
    for (std::size_t at = 8; bytes.starts_with("\x89PNG") && at + 12 <= bytes.size();) {
        const std::size_t length =
            shotglass::ByteReader(std::string_view(bytes).substr(at), shotglass::ByteReader::Order::BigEndian).u32();
        if (length > bytes.size() - at - 12)
            break;
        const uLong checksum = crc32_z(0, start + at + 4, length + 4);
        at += length + 12;
        for (std::size_t i = 0; i < 4; ++i)
            start[at - 1 - i] = static_cast<Bytef>(checksum >> 8 * i);
    }
    return bytes;
}

long long mostPixelsChecked = 0;

} // namespace

// The linker's --wrap sends each reader's call of requireImageSize to requireSmallImage.
void requireRealLimits(long long, long long, long long) asm("__real__ZN9shotglass16requireImageSizeExxx");
void requireSmallImage(long long, long long, long long) asm("__wrap__ZN9shotglass16requireImageSizeExxx");

void requireSmallImage(long long width, long long height, long long frames) {
    requireRealLimits(width, height, frames);
    mostPixelsChecked = std::max(mostPixelsChecked, width * height * frames);
    if (mostPixelsChecked > 1 << 16)
        throw shotglass::Error("a larger picture takes the same paths, only more slowly");
}

void shotglass::fuzz::tryInput(std::string_view input) {
    const std::string bytes = withPngChecksumsMended(std::string(input));
    mostPixelsChecked = 0;
    const bool hasSignature = hasImageSignature(bytes);
    const Picture picture = readImage(bytes);
    require(isBuiltInImage(bytes), "what is read is built in");
    require(hasSignature || bytes.starts_with("\xff\xd8") || bytes.starts_with("BM"), "what is read has a signature");
    require(!picture.frames.empty() && !picture.first()->pixels.empty(), "a picture has pixels");
    require(std::ssize(picture.first()->pixels) <= mostPixelsChecked, "a picture is no larger than what was checked");
    for (const Picture::Frame& frame : picture.frames)
        require(frame.image->size() == picture.first()->size(), "frames have one size");
    Image turned = *picture.first();
    std::ranges::reverse(turned.pixels);
    if (const std::optional<Color> held = colorInPng(bytes, turned, turned.pixels.back()))
        turned.pixels.front() = *held;
    if (const std::optional<std::string> saved = rewrittenPng(bytes, turned))
        requireOf("a rewritten PNG holds the pixels", [&] { return *readImage(*saved).first() == turned; });
}
