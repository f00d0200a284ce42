#include "core/formats/image_readers.h"

#include <algorithm>
#include <array>
#include <bit>

namespace shotglass {
namespace {

class BmpFile {
public:
    explicit BmpFile(std::string_view bytes) : data(bytes, ByteReader::Order::LittleEndian) {
        ByteReader file = data;
        file.skip(10);
        const std::size_t dataOffset = file.u32();
        const std::size_t headerBytes = file.u32();
        ByteReader header = file.part(headerBytes - 4);
        const bool isOs2 = headerBytes == 12;
        const long long width = isOs2 ? header.u16() : static_cast<std::int32_t>(header.u32());
        const long long height = isOs2 ? header.u16() : static_cast<std::int32_t>(header.u32());
        size = checkedSize(width, std::abs(height));
        isTopDown = height < 0;
        header.skip(2);
        depth = header.u16();
        std::size_t colorCount = 0;
        if (headerBytes >= 40) {
            compression = header.u32();
            header.skip(12);
            colorCount = header.u32();
            header.skip(4);
        }
        requireKnownLayout();
        if (depth > 8)
            readMasks(header, file);
        // A table that is shorter than it should be ends where the pixels begin.
        const auto position = [&] { return bytes.size() - file.rest().size(); };
        const std::size_t wanted = depth > 8 ? 0 : colorCount == 0 ? 1U << depth : colorCount;
        const std::size_t tableEnd = dataOffset > position() ? dataOffset : SIZE_MAX;
        while (palette.colors.size() < std::min<std::size_t>(wanted, 256) && position() < tableEnd) {
            const Color reversed = file.part(isOs2 ? 3 : 4).rgb();
            palette.colors.push_back({reversed.b, reversed.g, reversed.r, 255});
        }
        data.skip(std::max(dataOffset, position()));
    }

    Picture read() {
        Image image = isRunLength() ? readRuns() : readRows();
        const auto isLikeFirst = [&](Color pixel) { return pixel.a == image.pixels[0].a; };
        const bool alphaVaries = masks[3] != 0 && !std::ranges::all_of(image.pixels, isLikeFirst);
        // Programs also declare alpha and then leave it at zero throughout.
        if (masks[3] != 0 && (!declaresAlpha || (!alphaVaries && image.pixels[0].a == 0)))
            for (Color& pixel : image.pixels)
                pixel.a = 255;
        Picture picture = readOnlyStill(std::move(image));
        palette.warnIn(picture);
        if (alphaVaries && !declaresAlpha)
            picture.warnings.emplace_back("it seems to hold transparency that it does not declare, and is read as "
                                          "opaque; for transparency, save it as PNG");
        return picture;
    }

    Int2 size{0};

private:
    enum Compression : std::uint32_t { Plain = 0, Runs8 = 1, Runs4 = 2, Masks = 3, MasksWithAlpha = 6 };

    bool isRunLength() const { return compression == Runs8 || compression == Runs4; }
    bool hasMasks() const { return compression == Masks || compression == MasksWithAlpha; }

    void requireKnownLayout() const {
        const bool isKnown = compression == Plain ? depth == 24 || (std::has_single_bit(depth) && depth <= 32)
                             : isRunLength()      ? depth == (compression == Runs8 ? 8 : 4)
                                                  : hasMasks() && (depth == 16 || depth == 32);
        if (!isKnown)
            throw Error("a BMP of " + std::to_string(depth) + " bits a pixel with compression " +
                        std::to_string(compression) + " is not supported; save it as PNG");
    }

    /// The channels' bit masks lie inside a long header, or just after a short one.
    void readMasks(ByteReader header, ByteReader& afterHeader) {
        std::array<std::uint32_t, 4> stored{};
        const std::size_t following = compression == MasksWithAlpha ? 4 : compression == Masks ? 3 : 0;
        for (std::size_t i = 0; i < stored.size(); ++i)
            stored[i] = header.rest().size() >= 4 ? header.u32() : i < following ? afterHeader.u32() : 0;
        // The fourth byte of a plain pixel is padding, unless the header says otherwise.
        declaresAlpha = hasMasks() || stored[3] == 0xff000000;
        if (hasMasks())
            masks = stored;
        else if (depth == 16)
            masks = {0x7c00, 0x3e0, 0x1f, 0};
        else
            masks = {0xff0000, 0xff00, 0xff, depth == 32 ? 0xff000000 : 0};
    }

    Color masked(std::uint32_t value) const {
        const auto level = [&](std::uint32_t mask, std::uint8_t absent) {
            return mask == 0 ? absent : eightBits(value & mask, mask);
        };
        return {level(masks[0], 0), level(masks[1], 0), level(masks[2], 0), level(masks[3], 255)};
    }

    Color indexed(std::string_view packed, std::size_t place) {
        const std::size_t bit = place * depth;
        return palette.at(static_cast<std::uint8_t>(packed[bit / 8]) >> (8 - depth - bit % 8) & ((1U << depth) - 1));
    }

    Color& pixelOf(Image& image, int x, int row) const { return image.at(x, isTopDown ? row : size.y - 1 - row); }

    Image readRows() {
        const std::size_t stride = (static_cast<std::size_t>(size.x) * depth + 31) / 32 * 4;
        ByteReader rows = data.part(stride * size.y);
        Image image(size);
        for (int y = 0; y < size.y; ++y) {
            ByteReader row = rows.part(stride);
            for (int x = 0; x < size.x; ++x) {
                std::uint32_t value = 0;
                for (unsigned bit = 0; depth > 8 && bit < depth; bit += 8)
                    value |= std::uint32_t{row.u8()} << bit;
                pixelOf(image, x, y) = depth > 8 ? masked(value) : indexed(row.rest(), x);
            }
        }
        return image;
    }

    /// Pixels that the runs pass over have the first colour.
    Image readRuns() {
        enum Escape { EndOfRow, EndOfImage, Jump };
        Image image(size, palette.at(0));
        Int2 at(0);
        const auto put = [&](std::string_view packed, int count, int period) {
            for (int i = 0; i < count && at.x < size.x; ++i, ++at.x)
                pixelOf(image, at.x, at.y) = indexed(packed, i % period);
        };
        while (at.y < size.y) {
            const int count = data.u8();
            if (count > 0) {
                put(data.take(1), count, depth == 4 ? 2 : 1);
                continue;
            }
            const int escape = data.u8();
            if (escape == EndOfImage)
                break;
            if (escape == EndOfRow)
                at = {0, at.y + 1};
            else if (escape == Jump)
                at = glm::min(at + Int2{data.u8(), data.u8()}, size);
            else
                put(data.take((std::size_t{depth} * escape + 15) / 16 * 2), escape, escape);
        }
        return image;
    }

    ByteReader data;
    bool isTopDown = false;
    bool declaresAlpha = false;
    unsigned depth = 0;
    std::uint32_t compression = Plain;
    std::array<std::uint32_t, 4> masks{};
    IndexedColors palette;
};

bool isBmp(std::string_view bytes) {
    if (!bytes.starts_with("BM") || bytes.size() < 18)
        return false;
    const std::uint32_t headerBytes = ByteReader(bytes.substr(14), ByteReader::Order::LittleEndian).u32();
    return headerBytes >= 12 && headerBytes < 256;
}

/// Checks the number of planes, which is always 1.
bool isCertainlyBmp(std::string_view bytes) {
    const std::size_t planesAt = bytes[14] == 12 ? 22 : 26;
    return bytes.size() > planesAt && bytes.substr(planesAt, 2) == std::string_view("\1\0", 2);
}

} // namespace

const ImageReader bmpReader{.recognises = isBmp, .isCertain = isCertainlyBmp, .read = [](std::string_view bytes) {
                                return BmpFile(bytes).read();
                            }};

} // namespace shotglass
