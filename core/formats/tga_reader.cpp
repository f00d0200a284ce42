#include "core/formats/image_readers.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr std::string_view tgaFooter("TRUEVISION-XFILE.\0", 18);

class TgaFile {
public:
    static constexpr std::size_t headerBytes = 18;

    explicit TgaFile(std::string_view bytes) : whole(bytes), data(bytes, ByteReader::Order::LittleEndian) {
        idBytes = data.u8();
        mapType = data.u8();
        const unsigned type = data.u8();
        kind = type & ~8U;
        isRunLength = (type & 8U) != 0;
        mapFirst = data.u16();
        mapLength = data.u16();
        mapDepth = data.u8();
        data.skip(4);
        size = Int2{data.u16(), data.u16()};
        depth = data.u8();
        descriptor = data.u8();
    }

    /// Whether the header describes a layout that there is, since the format has no signature.
    bool isPlausible() const {
        const auto isColorDepth = [](int bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; };
        const bool hasSoundMap =
            mapType == 1 ? isColorDepth(mapDepth) : mapType == 0 && kind != Indexed && (mapLength == 0 || hasFooter());
        const bool hasSoundDepth =
            kind == TrueColor ? isColorDepth(depth) : (kind == Indexed || kind == Grey) && (depth == 8 || depth == 16);
        return hasSoundMap && hasSoundDepth && descriptor < 0x40 && size.x > 0 && size.y > 0;
    }

    bool hasFooter() const { return whole.ends_with(tgaFooter); }

    bool hasRoomForPixels() const {
        constexpr double longestRun = 128;
        const auto pixelBytes = static_cast<double>(bytesOf(depth));
        const double least = pixelsIn(size) * (isRunLength ? (1 + pixelBytes) / longestRun : pixelBytes);
        return static_cast<double>(idBytes + mapBytes()) + least <= static_cast<double>(data.rest().size());
    }

    Picture read() {
        requireImageSize(size.x, size.y);
        if (!hasRoomForPixels())
            throw cutShort();
        data.skip(idBytes);
        for (ByteReader map = data.part(mapBytes()); !map.rest().empty();)
            palette.colors.push_back(trueColor(map, mapDepth));
        Image image = readPixels();
        settleAlpha(image);
        Picture picture = readOnlyStill(std::move(image));
        palette.warnIn(picture);
        return picture;
    }

    Int2 size{0};

private:
    enum Kind : unsigned { Indexed = 1, TrueColor = 2, Grey = 3 };

    static std::size_t bytesOf(std::size_t bits) { return (bits + 7) / 8; }
    std::size_t mapBytes() const { return mapType == 1 ? mapLength * bytesOf(mapDepth) : 0; }
    bool declaresAlpha() const { return (descriptor & 0xfU) != 0; }

    Color trueColor(ByteReader& from, int bits) const {
        if (bits > 16) {
            const Color reversed = bits == 32 ? from.rgba() : from.rgb();
            return {reversed.b, reversed.g, reversed.r, reversed.a};
        }
        const unsigned value = from.u16();
        const bool isClear = bits == 16 && declaresAlpha() && value < 0x8000;
        const auto level = [&](unsigned shift) { return eightBits(value >> shift & 31U, 31); };
        return {level(10), level(5), level(0), std::uint8_t(isClear ? 0 : 255)};
    }

    Color nextColor() {
        if (kind == TrueColor)
            return trueColor(data, depth);
        if (kind == Indexed)
            return palette.at((depth == 8 ? data.u8() : data.u16()) - mapFirst);
        const std::uint8_t grey = data.u8();
        return {grey, grey, grey, depth == 16 ? data.u8() : std::uint8_t(255)};
    }

    Image readPixels() {
        const bool isFromRight = (descriptor & 0x10U) != 0;
        const bool isFromTop = (descriptor & 0x20U) != 0;
        Image image(size);
        Color color;
        unsigned leftInPacket = 0;
        bool repeats = false;
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x, --leftInPacket) {
                const bool begins = leftInPacket == 0;
                if (begins) {
                    const unsigned packet = isRunLength ? data.u8() : 0;
                    leftInPacket = (packet & 0x7fU) + 1;
                    repeats = packet >= 0x80;
                }
                if (begins || !repeats)
                    color = nextColor();
                image.at(isFromRight ? size.x - 1 - x : x, isFromTop ? y : size.y - 1 - y) = color;
            }
        return image;
    }

    /// Told by the last byte of the extension area, which few files have.
    bool isPremultiplied() const {
        constexpr std::size_t footerBytes = 26;
        constexpr std::size_t extensionBytes = 495;
        if (!hasFooter() || whole.size() < headerBytes + extensionBytes + footerBytes)
            return false;
        const std::size_t start =
            ByteReader(whole.substr(whole.size() - footerBytes), ByteReader::Order::LittleEndian).u32();
        return start >= headerBytes && start <= whole.size() - extensionBytes && whole[start + extensionBytes - 1] == 4;
    }

    /// Programs store alpha without declaring it, and also leave those bits at zero where there is none.
    void settleAlpha(Image& image) const {
        const bool mayBePadding = !declaresAlpha() || (kind == Indexed ? mapDepth : depth) == 16;
        if (mayBePadding && std::ranges::all_of(image.pixels, [](Color pixel) { return pixel.a == 0; }))
            for (Color& pixel : image.pixels)
                pixel.a = 255;
        if (!isPremultiplied())
            return;
        for (Color& pixel : image.pixels)
            for (std::uint8_t* level : {&pixel.r, &pixel.g, &pixel.b})
                *level = pixel.a == 0 ? 0 : eightBits(std::min(*level, pixel.a), pixel.a);
    }

    std::string_view whole;
    ByteReader data;
    std::size_t idBytes = 0;
    int mapType = 0;
    unsigned kind = 0;
    bool isRunLength = false;
    std::size_t mapFirst = 0;
    std::size_t mapLength = 0;
    int mapDepth = 0;
    int depth = 0;
    unsigned descriptor = 0;
    IndexedColors palette;
};

bool isTga(std::string_view bytes) {
    return bytes.size() >= TgaFile::headerBytes && TgaFile(bytes).isPlausible();
}

bool isCertainlyTga(std::string_view bytes) {
    const TgaFile file(bytes);
    return file.hasFooter() || file.hasRoomForPixels();
}

} // namespace

const ImageReader tgaReader{.recognises = isTga, .isCertain = isCertainlyTga, .read = [](std::string_view bytes) {
                                return TgaFile(bytes).read();
                            }};

} // namespace shotglass
