#include "core/formats/aseprite/aseprite.h"
#include "core/formats/image_readers.h"

#include <array>

namespace shotglass {
namespace {

/// By the mark of its first frame, since the file's own is only two bytes long.
bool isCertainlyAseprite(std::string_view bytes) {
    constexpr std::size_t frameMarkAt = 132;
    return bytes.size() > frameMarkAt && bytes.substr(frameMarkAt, 2) == "\xfa\xf1";
}

} // namespace

std::span<const ImageReader* const> imageReaders() {
    static constexpr ImageReader asepriteReader{
        .recognises = isAseprite, .isCertain = isCertainlyAseprite, .read = readAseprite};
    // TGA has no signature, so it comes last.
    static constexpr std::array all{&pngReader, &asepriteReader,  &gifReader,   &jpegReader,
                                    &bmpReader, &photoshopReader, &kritaReader, &tgaReader};
    return all;
}

} // namespace shotglass
