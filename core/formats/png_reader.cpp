#include "core/formats/frame_canvas.h"
#include "core/formats/image_readers.h"

#include <algorithm>
#include <optional>
#include <png.h>
#include <zlib.h>

// libpng knows no animation, so each frame is handed to it as a PNG of its own.
namespace shotglass {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t pngChunkFrameBytes = 12;

/// libpng's simplified interface always applies gamma, so this uses the one that reports errors by longjmp.
class PngDecoder {
public:
    explicit PngDecoder(std::string_view bytes) : unread(bytes) {
        png_set_read_fn(png, &unread, [](png_structp reading, png_bytep into, std::size_t count) {
            auto& rest = *static_cast<std::string_view*>(png_get_io_ptr(reading));
            if (count > rest.size())
                png_error(reading, "the file ends early");
            rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
        });
        // The file's checksums have been checked, and the chunks made from it have none.
        png_set_crc_action(png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png, &info, nullptr); }

    /// Holds nothing with a destructor, which a longjmp would skip.
    bool read(Image& image) {
        if (setjmp(png_jmpbuf(png)))
            return false;
        png_read_info(png, info);
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        for (int row = 0; row < passes * image.height; ++row)
            png_read_row(png, reinterpret_cast<png_bytep>(&image.at(0, row % image.height)), nullptr);
        return true;
    }

private:
    std::string_view unread;
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp failed, const char*) { png_longjmp(failed, 1); },
        [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);
};

std::string pngNumber(std::size_t value) {
    std::string bytes(4, '\0');
    png_save_uint_32(reinterpret_cast<png_bytep>(bytes.data()), static_cast<png_uint_32>(value));
    return bytes;
}

void appendPngChunk(std::string& png, std::string_view type, std::string_view data) {
    png.append(pngNumber(data.size())).append(type).append(data).append(4, '\0');
}

/// A capital as its last letter says that a chunk depends on the pixels, as a program's own layers do. The standard
/// ones only say how to show them, and Apple's iDOT how they are packed.
bool isLostByPainting(std::string_view type) {
    constexpr std::string_view harmless =
        "bKGD cHRM cICP cLLI gAMA hIST iCCP iDOT mDCV pCAL sBIT sCAL sPLT sRGB sTER tIME";
    return type[3] >= 'A' && type[3] <= 'Z' && harmless.find(type) == std::string_view::npos;
}

/// The chunks that hold pixels. The rest are left out, so that no gamma or profile is applied or complained of.
struct PngFile {
    /// The packed pixels, as the file divides them.
    using Pieces = std::vector<std::string_view>;
    struct Frame {
        FramePatch patch;
        Pieces data;
    };

    explicit PngFile(std::string_view bytes) {
        ByteReader file(bytes, ByteReader::Order::BigEndian);
        if (file.take(pngSignature.size()) != pngSignature)
            throw Error("this PNG was copied as text, which changed its line ends; copy it again as a binary file");
        for (std::string_view type; type != "IEND";) {
            const std::size_t length = file.u32();
            const std::string_view checked = file.rest().substr(0, length + 4);
            type = file.take(4);
            const ByteReader data = file.part(length);
            const bool isIntact =
                file.u32() == crc32_z(0, reinterpret_cast<const Bytef*>(checked.data()), checked.size());
            if (type == "CgBI")
                throw Error("a PNG that Xcode has compressed is not supported; use the original");
            if (type == "acTL" || type == "fcTL" || type == "fdAT") {
                isAnimationIntact = isAnimationIntact && isIntact && addToAnimation(type, data);
                isAnimated = isAnimated || type == "acTL";
            } else if (type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT" || type == "IEND") {
                addToStill(type, data);
                if (!isIntact)
                    throw damagedImage("its " + std::string(type) + " chunk fails its checksum");
            } else {
                holdsMoreThanPixels = holdsMoreThanPixels || isLostByPainting(type);
            }
        }
        if (format.empty())
            throw damagedImage("it has no header");
    }

    int bitDepth() const { return static_cast<std::uint8_t>(format[0]); }
    bool hasAllFrames() const { return isAnimationIntact && !frames.empty() && frames.size() == declaredFrames; }

    std::optional<Image> decoded(Int2 extent, const Pieces& data) const {
        std::size_t packedBytes = 0;
        for (const std::string_view piece : data)
            packedBytes += piece.size();
        if (pixelsIn(extent) * bitDepth() / 8 > static_cast<double>(packedBytes) * bestDeflateRatio)
            throw damagedImage("it holds fewer pixels than it declares");
        std::string png(pngSignature);
        appendPngChunk(png, "IHDR", pngNumber(extent.x) + pngNumber(extent.y) + std::string(format));
        if (!palette.empty())
            appendPngChunk(png, "PLTE", palette);
        if (!transparency.empty())
            appendPngChunk(png, "tRNS", transparency);
        png.reserve(png.size() + packedBytes + pngChunkFrameBytes * data.size());
        for (const std::string_view piece : data)
            appendPngChunk(png, "IDAT", piece);
        Image image(extent);
        if (!PngDecoder(png).read(image))
            return std::nullopt;
        return image;
    }

    Int2 size{0};
    /// What the header holds after the size.
    std::string_view format;
    std::string_view palette;
    std::string_view transparency;
    Pieces still;
    bool holdsMoreThanPixels = false;
    bool isAnimated = false;
    bool isAnimationIntact = true;
    std::size_t declaredFrames = 0;
    std::vector<Frame> frames;

private:
    void addToStill(std::string_view type, ByteReader data) {
        if (type == "IHDR" && format.empty()) {
            const std::uint32_t width = data.u32();
            size = checkedSize(width, data.u32());
            format = data.take(5);
        } else if (type == "PLTE") {
            palette = data.rest();
        } else if (type == "tRNS") {
            transparency = data.rest();
        } else if (type == "IDAT") {
            still.push_back(data.rest());
            // The still image is also the first frame, if that has been announced.
            if (frames.size() == 1)
                frames.back().data.push_back(data.rest());
        }
    }

    /// False if the chunk makes no sense here.
    bool addToAnimation(std::string_view type, ByteReader data) {
        constexpr std::size_t frameControlBytes = 26;
        if (format.empty() || data.rest().size() < (type == "fcTL" ? frameControlBytes : 4))
            return false;
        const std::uint32_t number = data.u32();
        if (type == "acTL") {
            declaredFrames = number;
            requireImageSize(size.x, size.y, std::max(number, 1U));
            return true;
        }
        if (number != nextInSequence++)
            return false;
        if (type == "fcTL")
            return frames.size() < declaredFrames && addFrame(data);
        if (!frames.empty())
            frames.back().data.push_back(data.rest());
        return !frames.empty();
    }

    bool addFrame(ByteReader control) {
        const glm::i64vec2 extent{control.u32(), control.u32()};
        const glm::i64vec2 corner{control.u32(), control.u32()};
        const int numerator = control.u16();
        const int denominator = control.u16();
        const int disposal = control.u8();
        const int blend = control.u8();
        if (extent.x < 1 || extent.y < 1 || corner.x + extent.x > size.x || corner.y + extent.y > size.y ||
            disposal > 2 || blend > 1 || (still.empty() && Int2(extent) != size))
            return false;
        FramePatch patch{.corner = Int2(corner),
                         .size = Int2(extent),
                         .disposal = static_cast<FramePatch::Disposal>(disposal),
                         .blends = blend == 1};
        if (const double seconds = 1.0 * numerator / (denominator == 0 ? 100 : denominator); seconds > 0)
            patch.milliseconds = static_cast<int>(std::clamp(std::round(1000 * seconds), 1.0, 65'535.0));
        frames.push_back({.patch = patch});
        return true;
    }

    std::uint32_t nextInSequence = 0;
};

std::optional<Picture> readPngAnimation(const PngFile& file) {
    if (!file.hasAllFrames())
        return std::nullopt;
    Picture picture;
    FrameCanvas canvas(file.size, file.frames.size());
    for (const auto& [patch, data] : file.frames) {
        const std::optional<Image> pixels = data.empty() ? std::nullopt : file.decoded(patch.size, data);
        if (!pixels)
            return std::nullopt;
        picture.frames.push_back(canvas.show(patch, *pixels));
    }
    return picture;
}

Picture readPng(std::string_view bytes) {
    const PngFile file(bytes);
    if (std::optional<Picture> animation = readPngAnimation(file))
        return std::move(*animation);
    std::optional<Image> image = file.decoded(file.size, file.still);
    if (!image)
        throw damagedImage("its pixels do not unpack");
    Picture picture = Picture::still(std::move(*image));
    picture.rewritable = file.bitDepth() <= 8 && !file.isAnimated && !file.holdsMoreThanPixels;
    if (file.isAnimated)
        picture.warnings.emplace_back("its animation is damaged, so only its still image is used; save it again");
    return picture;
}

} // namespace

const ImageReader pngReader{.recognises = [](std::string_view bytes) { return bytes.starts_with("\x89PNG"); },
                            .read = readPng};

} // namespace shotglass
