#include "core/base/limits.h"
#include "core/formats/image_readers.h"
#include "core/formats/zip_archive.h"

// A Krita or OpenRaster file is a ZIP archive that holds its flattened picture as a PNG.
namespace shotglass {
namespace {

constexpr std::string_view mergedImageName = "mergedimage.png";

class KritaFile {
public:
    explicit KritaFile(std::string_view bytes) : archive(bytes) {
        archive.list([&](std::string_view name, const ZipArchive::Entry& entry) {
            if (name == mergedImageName)
                merged = entry;
            isAnimated = isAnimated || name.ends_with(".keyframes.xml");
        });
        if (merged.bytes == 0)
            throw Error("this Krita or OpenRaster file holds no flattened picture; save it as .kra, or export it "
                        "as PNG");
    }

    /// From the PNG's header, with no more of it unpacked.
    Int2 size() {
        const std::string start = archive.unpack(merged, 24);
        if (!pngReader.recognises(start))
            throw damagedImage("its flattened picture is not a PNG");
        ByteReader header(start, ByteReader::Order::BigEndian);
        header.skip(16);
        const std::uint32_t width = header.u32();
        return checkedSize(width, header.u32());
    }

    Picture read() {
        // Twice what pixels of 16 bits a channel take with no compression, and room for a profile.
        const double most = 16 * pixelsIn(size()) + (16U << 20U);
        if (merged.bytes > limits::imageFileBytes)
            throw Error("unpacked, its flattened picture is past the limit of 512 MiB");
        if (static_cast<double>(merged.bytes) > most)
            throw damagedImage("its flattened picture does not have the size that it declares");
        Picture picture = pngReader.read(archive.unpack(merged, merged.bytes));
        picture.rewritable = false;
        if (isAnimated)
            picture.warnings.emplace_back("only the frame that Krita showed is used; for the animation, render it "
                                          "as a GIF or an animated PNG");
        return picture;
    }

private:
    ZipArchive archive;
    ZipArchive::Entry merged;
    bool isAnimated = false;
};

bool isKritaOrOpenRaster(std::string_view bytes) {
    const auto holds = [](std::string_view text, std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    const std::string_view start = bytes.substr(0, 128);
    return bytes.starts_with("PK\3\4") && !holds(start, "x-krita-palette") &&
           (holds(start, "application/x-krita") || holds(start, "image/openraster") || holds(bytes, mergedImageName));
}

} // namespace

const ImageReader kritaReader{.recognises = isKritaOrOpenRaster,
                              .read = [](std::string_view bytes) { return KritaFile(bytes).read(); }};

} // namespace shotglass
