#include "app/export/film/gif_writer.h"
#include "core/base/problem.h"
#include <array>
#include <gif_lib.h>

namespace shotglass {
namespace {

int appendGifBytes(GifFileType* file, const GifByteType* data, int length) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), length);
    return length;
}

void requireEncoded(bool succeeded) {
    if (!succeeded)
        throw Error("there is not enough memory to encode the GIF");
}

/// The box around the pixels that differ, as its corner and its size. A GIF's frame has at least one pixel.
std::pair<Int2, Int2> boxOfChanges(const Raster<std::uint8_t>& before, const Raster<std::uint8_t>& after) {
    Int2 low = after.size();
    Int2 high(-1);
    for (int y = 0; y < after.height; ++y)
        for (int x = 0; x < after.width; ++x)
            if (before.at(x, y) != after.at(x, y)) {
                low = glm::min(low, Int2(x, y));
                high = glm::max(high, Int2(x, y));
            }
    return high.x < 0 ? std::pair(Int2(0), Int2(1)) : std::pair(low, high - low + 1);
}

} // namespace

GifWriter::GifWriter() : file(EGifOpen(&bytes, appendGifBytes, nullptr)) {
    requireEncoded(file != nullptr);
}

void GifWriter::begin(Int2 size) {
    std::array<GifColorType, 256> table{};
    // Spare entries repeat a colour, so that the table holds nothing off the palette.
    for (std::size_t i = 0; i < table.size(); ++i) {
        const Color color = palette.colors[std::min(i, palette.colors.size() - 1)];
        table[i] = {color.r, color.g, color.b};
    }
    const int bits = GifBitSize(static_cast<int>(palette.colors.size()) + (palette.hasClearIndex() ? 1 : 0));
    const ColorMapObject map{.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table.data()};
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(file, true);
    requireEncoded(EGifPutScreenDesc(file, size.x, size.y, 8, palette.keepsClear ? palette.clearIndex() : 0, &map) &&
                   EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
                   EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") && EGifPutExtensionBlock(file, 3, forEver.data()) &&
                   EGifPutExtensionTrailer(file));
}

void GifWriter::add(const Image& frame, int centiseconds) {
    Raster<std::uint8_t> indices(frame.size());
    std::ranges::transform(frame.pixels, indices.pixels.begin(), [&](Color pixel) { return palette.indexOf(pixel); });
    Int2 corner(0);
    bool hasClear = palette.keepsClear;
    if (palette.leavesOutUnchanged && palette.hasClearIndex() && !palette.keepsClear) {
        const Raster<std::uint8_t> before = std::exchange(shown, indices);
        hasClear = before.width > 0;
        if (hasClear) {
            for (std::size_t i = 0; i < indices.pixels.size(); ++i)
                if (indices.pixels[i] == before.pixels[i])
                    indices.pixels[i] = palette.clearIndex();
            const auto [low, size] = boxOfChanges(before, shown);
            corner = low;
            indices = indices.cropped(low, size);
        }
    }
    // A frame that stayed would show through the clear pixels of the next.
    const GraphicsControlBlock control{.DisposalMode = palette.keepsClear ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                       .DelayTime = centiseconds,
                                       .TransparentColor = hasClear ? palette.clearIndex() : NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireEncoded(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, 4, extension.data()) &&
                   EGifPutImageDesc(file, corner.x, corner.y, indices.width, indices.height, false, nullptr) &&
                   EGifPutLine(file, indices.pixels.data(), static_cast<int>(indices.pixels.size())));
}

const std::string& GifWriter::finish() {
    if (file)
        EGifCloseFile(file, nullptr);
    file = nullptr;
    return bytes;
}

} // namespace shotglass
