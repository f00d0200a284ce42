#include "core/formats/image_file.h"

#include "core/formats/image_readers.h"

namespace shotglass {
namespace {

bool isCertainFor(const ImageReader& reader, std::string_view bytes) {
    return !reader.isCertain || reader.isCertain(bytes);
}

bool isWebp(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP";
}

/// A colour table may begin like a TIFF, so the list of tags must lie in the file too.
bool isCertainlyTiff(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.size() < 8 || (!bytes.starts_with("II*\0"sv) && !bytes.starts_with("MM\0*"sv)))
        return false;
    const auto order = bytes[0] == 'I' ? ByteReader::Order::LittleEndian : ByteReader::Order::BigEndian;
    const std::size_t tagsAt = ByteReader(bytes.substr(4), order).u32();
    return tagsAt >= 8 && tagsAt < bytes.size();
}

/// The first that is certain, or else the first that may be right.
const ImageReader* imageReaderFor(std::string_view bytes) {
    const ImageReader* likely = nullptr;
    for (const ImageReader* reader : imageReaders()) {
        if (!reader->recognises(bytes))
            continue;
        if (isCertainFor(*reader, bytes))
            return reader;
        likely = likely ? likely : reader;
    }
    return likely;
}

} // namespace

Picture readImage(std::string_view bytes) {
    const ImageReader* reader = imageReaderFor(bytes);
    if (!reader)
        throw Error(bytes.empty() ? "the file is empty"
                                  : "not an image that the library reads; save it as PNG, GIF, JPEG, BMP, TGA, "
                                    "Aseprite, Photoshop, Krita or OpenRaster");
    return reader->read(bytes);
}

bool isBuiltInImage(std::string_view bytes) {
    return imageReaderFor(bytes) != nullptr;
}

bool isPng(std::string_view bytes) {
    return pngReader.recognises(bytes);
}

bool hasImageSignature(std::string_view bytes) {
    if (const ImageReader* reader = imageReaderFor(bytes))
        return isCertainFor(*reader, bytes);
    return isWebp(bytes) || isCertainlyTiff(bytes);
}

} // namespace shotglass
