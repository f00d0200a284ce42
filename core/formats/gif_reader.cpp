#include "core/formats/frame_canvas.h"
#include "core/formats/image_readers.h"

// It reads what browsers read. giflib would stop at stray bytes, and at codes that start wider than nine bits.
namespace shotglass {
namespace {

struct GifFile {
    struct Frame {
        FramePatch patch;
        int transparentIndex = -1;
        bool isInterlaced = false;
        std::string_view colors;
        int indexBits = 0;
        std::string_view data; ///< In its pieces, each after its length.
    };

    explicit GifFile(std::string_view bytes) : file(bytes, ByteReader::Order::LittleEndian) {
        constexpr int imageBlock = ',';
        constexpr int extensionBlock = '!';
        constexpr int trailer = ';';
        file.skip(6);
        size = Int2{file.u16(), file.u16()};
        const unsigned flags = file.u8();
        file.skip(2);
        sharedColors = file.take(tableBytes(flags));
        for (int block = file.u8(); block != trailer; block = file.u8())
            if (block == imageBlock)
                addFrame();
            else if (block == extensionBlock)
                readExtension();
        requireImageSize(size.x, size.y, std::ssize(frames));
    }

    Int2 size{0};
    bool isOverhung = false;
    std::vector<Frame> frames;

private:
    static std::size_t tableBytes(unsigned flags) { return (flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0; }

    void skipData() {
        while (const std::size_t count = file.u8())
            file.skip(count);
    }

    void readExtension() {
        constexpr int controlLabel = 0xf9;
        const int label = file.u8();
        ByteReader control = file;
        skipData();
        if (label != controlLabel || control.u8() < 4)
            return;
        const unsigned flags = control.u8();
        const int hundredths = control.u16();
        const unsigned disposal = flags >> 2U & 7U;
        next.transparentIndex = (flags & 1U) != 0 ? control.u8() : -1;
        // Browsers slow the two shortest delays down like this, and artists go by what they see there.
        next.patch.milliseconds = hundredths < 2 ? 100 : 10 * hundredths;
        // An early description of the format gave 4 for "previous", and browsers accept it.
        const bool restores = disposal == 3 || disposal == 4;
        next.patch.disposal = disposal == 2 ? FramePatch::Disposal::Clear
                              : restores    ? FramePatch::Disposal::Restore
                                            : FramePatch::Disposal::Keep;
    }

    void addFrame() {
        next.patch.corner = Int2{file.u16(), file.u16()};
        next.patch.size = Int2{file.u16(), file.u16()};
        if (size.x == 0 || size.y == 0)
            size = next.patch.corner + next.patch.size;
        isOverhung = isOverhung || glm::max(size, next.patch.corner + next.patch.size) != size;
        reach = glm::max(reach, glm::max(size, next.patch.size));
        requireImageSize(reach.x, reach.y, std::ssize(frames) + 1);
        const unsigned flags = file.u8();
        next.isInterlaced = (flags & 0x40U) != 0;
        next.colors = tableBytes(flags) > 0 ? file.take(tableBytes(flags)) : sharedColors;
        next.indexBits = file.u8();
        next.data = file.rest();
        skipData();
        frames.push_back(next);
        next = {};
    }

    ByteReader file;
    std::string_view sharedColors;
    Frame next;
    Int2 reach{1}; ///< The largest of the canvas and the frames, which may overhang it.
};

/// The codes of a frame, which are packed from the lowest bit on.
class GifCodes {
public:
    explicit GifCodes(std::string_view data) : pieces(data, ByteReader::Order::LittleEndian) {}

    static Error damage() { return damagedImage("the pixels of a frame do not unpack"); }

    std::size_t take(unsigned width) {
        for (; heldBits < width; heldBits += 8, --leftInPiece) {
            if (leftInPiece == 0)
                leftInPiece = pieces.u8();
            if (leftInPiece == 0)
                throw damage();
            held |= unsigned{pieces.u8()} << heldBits;
        }
        const unsigned code = held & ((1U << width) - 1);
        held >>= width;
        heldBits -= width;
        return code;
    }

private:
    ByteReader pieces;
    int leftInPiece = 0;
    unsigned held = 0;
    unsigned heldBits = 0;
};

/// Undoes the LZW compression: each new code stands for the last code's run of pixels, and the one after.
std::vector<std::uint16_t> unpackGifIndices(const GifFile::Frame& frame) {
    constexpr unsigned widestCode = 12;
    struct Run {
        std::size_t start = 0;
        std::size_t length = 0;
    };
    const auto firstWidth = static_cast<unsigned>(frame.indexBits) + 1;
    if (firstWidth > widestCode)
        throw GifCodes::damage();
    const std::size_t count = static_cast<std::size_t>(frame.patch.size.x) * frame.patch.size.y;
    const std::size_t clearCode = std::size_t{1} << (firstWidth - 1);
    const std::size_t firstRunCode = clearCode + 2;
    GifCodes codes(frame.data);
    std::vector<std::uint16_t> indices;
    std::vector<Run> runs;
    Run last;
    for (unsigned width = firstWidth; indices.size() < count;) {
        const std::size_t code = codes.take(width);
        if (code == clearCode) {
            runs.clear();
            last = {};
            width = firstWidth;
            continue;
        }
        if (last.length > 0 && firstRunCode + runs.size() < 1U << widestCode)
            runs.push_back({last.start, last.length + 1});
        last = {indices.size(), 1};
        if (code < clearCode) {
            indices.push_back(static_cast<std::uint16_t>(code));
        } else if (code >= firstRunCode && code - firstRunCode < runs.size()) {
            const Run run = runs[code - firstRunCode];
            last.length = run.length;
            for (std::size_t i = 0; i < run.length; ++i)
                indices.push_back(indices[run.start + i]);
        } else {
            throw GifCodes::damage();
        }
        if (firstRunCode + runs.size() >= 1U << width && width < widestCode)
            ++width;
    }
    return indices;
}

/// A frame's row numbers, in the order in which the file holds the rows.
std::vector<int> gifRows(const GifFile::Frame& frame) {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, step] : frame.isInterlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}})
        for (int row = first; row < frame.patch.size.y; row += step)
            rows.push_back(row);
    return rows;
}

Image decodeGifFrame(const GifFile::Frame& frame, IndexedColors& palette) {
    if (frame.patch.size.x == 0 || frame.patch.size.y == 0)
        return {};
    const std::vector<std::uint16_t> indices = unpackGifIndices(frame);
    palette.colors.clear();
    for (ByteReader table(frame.colors, ByteReader::Order::LittleEndian); !table.rest().empty();)
        palette.colors.push_back(table.rgb());
    Image image(frame.patch.size);
    auto index = indices.begin();
    for (const int y : gifRows(frame))
        for (int x = 0; x < image.width; ++x, ++index)
            if (*index != frame.transparentIndex)
                image.at(x, y) = palette.at(*index);
    return image;
}

Picture readGif(std::string_view bytes) {
    const GifFile file(bytes);
    Picture picture;
    FrameCanvas canvas(file.size, file.frames.size());
    IndexedColors palette;
    for (const GifFile::Frame& frame : file.frames)
        picture.frames.push_back(canvas.show(frame.patch, decodeGifFrame(frame, palette)));
    palette.warnIn(picture);
    if (file.isOverhung)
        picture.warnings.emplace_back("a frame reaches past the edge of the picture, and is cut off there");
    return picture;
}

bool isGif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

} // namespace

const ImageReader gifReader{.recognises = isGif, .read = readGif};

} // namespace shotglass
