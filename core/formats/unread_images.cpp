#include "core/formats/image_file.h"
#include "core/formats/image_readers.h"

namespace shotglass {
namespace {

struct UnreadFormat {
    std::string_view name;
    std::string_view signature;
    std::size_t offset = 0;
    /// What the file also holds somewhere, where several formats share a container.
    std::string_view holds;
    std::string_view cure = "save it as PNG";
};

const std::vector<UnreadFormat>& unreadFormats() {
    using namespace std::string_view_literals;
    constexpr std::string_view zip = "PK\3\4";
    constexpr std::string_view asAnimation = "save it as a GIF, an animated PNG or a sheet";
    constexpr std::string_view asEither = "export it as PNG, or as GIF if it is animated";
    static const std::vector<UnreadFormat> all{
        {.name = "a GIMP file (XCF)", .signature = "gimp xcf ", .cure = "export it as PNG or OpenRaster"},
        {.name = "a Clip Studio Paint file", .signature = "CSFCHUNK", .cure = "export it as PNG or PSD"},
        {.name = "a Procreate file", .signature = zip, .holds = "Document.archive", .cure = "share it as PNG or PSD"},
        {.name = "a Paint.NET file", .signature = "PDN3"},
        {.name = "a Pixelorama file", .signature = zip, .holds = "image_data/", .cure = asEither},
        {.name = "a Pixelorama file", .signature = zip, .holds = "x-pixelorama", .cure = asEither},
        {.name = "a Pixelorama file or a Godot resource", .signature = "GCPF", .cure = asEither},
        {.name = "a Pyxel Edit file", .signature = zip, .holds = "docData.json", .cure = asEither},
        {.name = "a ZIP archive", .signature = zip, .cure = "unpack it, or export its picture as PNG"},
        {.name = "an Affinity file", .signature = "\0\xffKA"sv, .cure = "export it as PNG or PSD"},
        {.name = "a PaintTool SAI file", .signature = "SAI-CANVAS", .cure = "export it as PNG or PSD"},
        {.name = "a FireAlpaca or MediBang file", .signature = "mdipack", .cure = "export it as PNG or PSD"},
        {.name = "a Paint Shop Pro file", .signature = "Paint Shop Pro Image File"},
        {.name = "a Blender file", .signature = "BLENDER", .cure = "render it as PNG"},
        {.name = "an AVIF image", .signature = "ftypavi", .offset = 4},
        {.name = "a HEIC image", .signature = "ftyphe", .offset = 4},
        {.name = "a HEIC or AVIF image", .signature = "ftypmif1", .offset = 4},
        {.name = "a HEIC or AVIF image", .signature = "ftypmsf1", .offset = 4},
        {.name = "an MP4 or QuickTime video", .signature = "ftyp", .offset = 4, .cure = asAnimation},
        {.name = "a WebM or Matroska video", .signature = "\x1a\x45\xdf\xa3", .cure = asAnimation},
        {.name = "an AVI video", .signature = "AVI LIST", .offset = 8, .cure = asAnimation},
        {.name = "an Ogg video or sound", .signature = "OggS", .cure = asAnimation},
        {.name = "an MPEG video", .signature = "\0\0\1\xba"sv, .cure = asAnimation},
        {.name = "an MNG animation", .signature = "\x8aMNG", .cure = asAnimation},
        {.name = "a JPEG XL image", .signature = "\xff\x0a"},
        {.name = "a JPEG XL image", .signature = "JXL \r\n", .offset = 4},
        {.name = "a JPEG 2000 image", .signature = "jP  \r\n", .offset = 4},
        {.name = "a JPEG 2000 image", .signature = "\xff\x4f\xff\x51"},
        {.name = "an OpenEXR image", .signature = "\x76\x2f\x31\x01"},
        {.name = "a Radiance HDR image", .signature = "#?RADIANCE"},
        {.name = "a DDS texture", .signature = "DDS |"},
        {.name = "a KTX texture", .signature = "\xabKTX "},
        {.name = "a QOI image", .signature = "qoif"},
        {.name = "a PCX image", .signature = "\x0a\x05\x01"},
        {.name = "an Amiga IFF image", .signature = "ILBM", .offset = 8},
        {.name = "a Deluxe Paint image", .signature = "PBM BMHD", .offset = 8},
        {.name = "a PDF or Illustrator file", .signature = "%PDF-", .cure = "export it as PNG"},
        {.name = "a PostScript file", .signature = "%!PS", .cure = "export it as PNG"},
        {.name = "a PostScript file", .signature = "\xc5\xd0\xd3\xc6", .cure = "export it as PNG"},
        {.name = "a Windows icon", .signature = "\0\0\1\0"sv},
        {.name = "an SVG drawing", .signature = "<", .holds = "<svg"},
        {.name = "a PNG that was copied as text", .signature = "\x89PNG", .cure = "copy it again as a binary file"},
    };
    return all;
}

bool isTiff(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv);
}

} // namespace

bool isWebp(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP";
}

bool isCertainlyTiff(std::string_view bytes) {
    if (!isTiff(bytes) || bytes.size() < 8)
        return false;
    const auto order = bytes[0] == 'I' ? ByteReader::Order::LittleEndian : ByteReader::Order::BigEndian;
    const std::size_t tagsAt = ByteReader(bytes.substr(4), order).u32();
    return tagsAt >= 8 && tagsAt < bytes.size();
}

Error unreadImage(std::string_view bytes) {
    const auto refusal = [](const UnreadFormat& format) {
        return Error("this is " + std::string(format.name) + ", which is not read here; " + std::string(format.cure));
    };
    if (bytes.empty())
        return Error("the file is empty");
    if (isWebp(bytes) || isTiff(bytes))
        return refusal({.name = isWebp(bytes) ? "a WebP image" : "a TIFF image"});
    for (const UnreadFormat& format : unreadFormats())
        if (bytes.size() > format.offset && bytes.substr(format.offset).starts_with(format.signature) &&
            bytes.find(format.holds) != std::string_view::npos)
            return refusal(format);
    return Error("not an image; expected PNG, GIF, Aseprite or another image format");
}

} // namespace shotglass
