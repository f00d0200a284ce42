#include "core/formats/image_file.h"

#include "core/formats/aseprite/aseprite.h"
#include "core/formats/image_readers.h"

namespace shotglass {
namespace {

bool isCertainFor(const ImageReader& reader, std::string_view bytes) {
    return !reader.isCertain || reader.isCertain(bytes);
}

#ifdef __EMSCRIPTEN__
// A web pack holds every other kind of image decoded, which spares its player three libraries.
const ImageReader* imageReaderFor(std::string_view bytes) {
    return pngReader.recognises(bytes) ? &pngReader : nullptr;
}
#else
/// By the mark of its first frame, since the file's own is only two bytes long.
bool isCertainlyAseprite(std::string_view bytes) {
    constexpr std::size_t frameMarkAt = 132;
    return bytes.size() > frameMarkAt && bytes.substr(frameMarkAt, 2) == "\xfa\xf1";
}

/// The first that is certain, or else the first that may be right.
const ImageReader* imageReaderFor(std::string_view bytes) {
    static constexpr ImageReader asepriteReader{
        .recognises = isAseprite, .isCertain = isCertainlyAseprite, .pixels = asepritePixels, .read = readAseprite};
    const ImageReader* likely = nullptr;
    // TGA has no signature, so it comes last.
    for (const ImageReader* reader : {&pngReader, &asepriteReader, &gifReader, &jpegReader, &bmpReader,
                                      &photoshopReader, &kritaReader, &tgaReader}) {
        if (!reader->recognises(bytes))
            continue;
        if (isCertainFor(*reader, bytes))
            return reader;
        likely = likely ? likely : reader;
    }
    return likely;
}
#endif

} // namespace

Picture readImage(std::string_view bytes) {
    const ImageReader* reader = imageReaderFor(bytes);
    if (!reader)
        throw unreadImage(bytes);
    return reader->read(bytes);
}

bool isBuiltInImage(std::string_view bytes) {
    return imageReaderFor(bytes) != nullptr;
}

bool isPng(std::string_view bytes) {
    return pngReader.recognises(bytes);
}

double declaredPixels(std::string_view bytes) {
    try {
        const ImageReader* reader = imageReaderFor(bytes);
        return reader ? reader->pixels(bytes) : 0;
    } catch (const Error&) {
        return 0;
    }
}

bool hasImageSignature(std::string_view bytes) {
    if (const ImageReader* reader = imageReaderFor(bytes))
        return isCertainFor(*reader, bytes);
    return isWebp(bytes) || isCertainlyTiff(bytes);
}

} // namespace shotglass
