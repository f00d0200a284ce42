#include "core/formats/image_file.h"

#include "core/formats/aseprite/aseprite.h"
#include "core/formats/image_readers.h"

namespace shotglass {
namespace {

#ifdef __EMSCRIPTEN__
// A web pack holds every other kind of image decoded, which spares its player three libraries.
const ImageReader* imageReaderFor(std::string_view bytes) {
    return pngReader.recognises(bytes) ? &pngReader : nullptr;
}
#else
const ImageReader* imageReaderFor(std::string_view bytes) {
    static constexpr ImageReader asepriteReader{
        .recognises = isAseprite, .pixels = asepritePixels, .read = readAseprite};
    // TGA has no signature, so it comes last.
    for (const ImageReader* reader :
         {&pngReader, &asepriteReader, &gifReader, &jpegReader, &bmpReader, &photoshopReader, &kritaReader, &tgaReader})
        if (reader->recognises(bytes))
            return reader;
    return nullptr;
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
        return !reader->isCertain || reader->isCertain(bytes);
    return isWebp(bytes) || isTiff(bytes);
}

} // namespace shotglass
