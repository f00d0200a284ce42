#include "core/formats/image_readers.h"

#include <algorithm>
#include <map>

// The flattened picture at the end of a PSD or PSB file. The layers before it are passed over.
namespace shotglass {
namespace {

class PhotoshopFile {
public:
    explicit PhotoshopFile(std::string_view bytes) : file(bytes, ByteReader::Order::BigEndian) {
        file.skip(4);
        isLarge = file.u16() == 2;
        file.skip(6);
        channels = file.u16();
        const std::uint32_t height = file.u32();
        size = checkedSize(file.u32(), height);
        depth = file.u16();
        mode = file.u16();
        requireKnownMode();
        colorTable = file.take(file.u32());
        readResources(file.part(file.u32()));
        hasAlpha = hasTransparency(file.part(lengthIn(file))) && channels > colorChannels();
    }

    Picture read() {
        const std::vector<std::string_view> rows = storedRows();
        // One pixel that is darker than a white matte allows shows that the program which saved it used none.
        bool isMatted = hasAlpha;
        for (int y = 0; isMatted && y < size.y; ++y)
            isMatted = std::ranges::all_of(samplesOfRow(rows, y), [&](const Samples& pixel) {
                return std::min({pixel.r, pixel.g, pixel.b}) + pixel.a >= most() - most() / 100;
            });
        Image image(size);
        for (int y = 0; y < size.y; ++y)
            std::ranges::transform(samplesOfRow(rows, y), &image.at(0, y),
                                   [&](const Samples& pixel) { return colorOf(pixel, isMatted); });
        Picture picture = readOnlyStill(std::move(image));
        if (!hasAlpha && channels > colorChannels())
            picture.warnings.emplace_back("its alpha channel is a saved selection, so the picture is opaque, as in "
                                          "Photoshop; for transparency, use it as a layer mask");
        return picture;
    }

    Int2 size{0};

private:
    enum Mode { Bitmap = 0, Grey = 1, Indexed = 2, RedGreenBlue = 3, Cmyk = 4, Multichannel = 7, Duotone = 8, Lab = 9 };
    using Samples = glm::ivec4;

    int colorChannels() const { return mode == RedGreenBlue ? 3 : 1; }
    int most() const { return depth == 16 ? 0xffff : 0xff; }
    std::size_t rowBytes() const { return static_cast<std::size_t>(size.x) * depth / 8; }

    void requireKnownMode() const {
        const std::map<int, std::string> unsupported{
            {Bitmap, "Bitmap"}, {Cmyk, "CMYK"}, {Multichannel, "Multichannel"}, {Duotone, "Duotone"}, {Lab, "Lab"}};
        if (unsupported.contains(mode))
            throw Error("a Photoshop file in " + unsupported.at(mode) +
                        " mode is not supported; change it to RGB under Image > Mode, or export it as PNG");
        if (depth == 32)
            throw Error("a Photoshop file of 32 bits a channel is not supported; change it to 8 or 16 under "
                        "Image > Mode, or export it as PNG");
        if (mode > RedGreenBlue || channels < colorChannels() || (depth != 8 && (depth != 16 || mode == Indexed)))
            throw damagedImage("its header describes no known picture");
    }

    /// A PSB has eight bytes for some lengths.
    std::size_t lengthIn(ByteReader& section, bool mayBeLong = true) const {
        if (isLarge && mayBeLong && section.u32() != 0)
            throw cutShort();
        return section.u32();
    }

    void readResources(ByteReader resources) {
        constexpr int transparentIndexId = 1047;
        constexpr int versionInfoId = 1057;
        while (resources.rest().size() >= 12) {
            resources.skip(4);
            const int id = resources.u16();
            resources.skip(resources.u8() | 1U);
            const std::size_t length = resources.u32();
            ByteReader data = resources.part(length);
            resources.skip(std::min(length % 2, resources.rest().size()));
            if (id == transparentIndexId)
                transparentIndex = data.u16();
            if (id == versionInfoId && data.take(5).back() == 0)
                throw Error("this Photoshop file holds no flattened picture; save it with Maximize Compatibility, "
                            "or export it as PNG");
        }
    }

    /// Whether the channel after the colours is the picture's transparency, and not a saved selection.
    bool hasTransparency(ByteReader section) const {
        if (section.rest().empty())
            return false;
        ByteReader layers = section.part(lengthIn(section));
        if (!layers.rest().empty())
            return layers.i16() < 0;
        if (section.rest().size() >= 4)
            section.skip(section.u32());
        // A 16-bit file has its layers in a tagged block instead.
        while (section.rest().size() >= 12) {
            const bool isLong = section.take(4) == "8B64";
            const std::string_view key = section.take(4);
            if (key == "Mt16" || key == "Mtrn")
                return true;
            const std::size_t length = lengthIn(section, isLong || key == "Lr16" || key == "LMsk" || key == "FMsk");
            if (key == "Lr16")
                return length >= 2 && section.i16() < 0;
            section.skip(std::min((length + 3) / 4 * 4, section.rest().size()));
        }
        return false;
    }

    /// The rows of the channels in use as the file stores them, one channel after another.
    std::vector<std::string_view> storedRows() {
        const int compression = file.u16();
        if (compression > 1)
            throw Error("a Photoshop file whose flattened picture is zipped is not supported; export it as PNG");
        if (mode == Indexed && colorTable.size() < 768)
            throw damagedImage("it has no palette");
        isPacked = compression == 1;
        const std::size_t count = static_cast<std::size_t>(channels) * size.y;
        const std::size_t used = static_cast<std::size_t>(colorChannels() + (hasAlpha ? 1 : 0)) * size.y;
        ByteReader lengths = file.part(isPacked ? count * (isLarge ? 4 : 2) : 0);
        std::vector<std::string_view> rows;
        while (rows.size() < used)
            rows.push_back(file.take(!isPacked ? rowBytes() : isLarge ? lengths.u32() : lengths.u16()));
        return rows;
    }

    /// Undoes the PackBits compression of a row.
    std::string unpackedRow(std::string_view stored) const {
        ByteReader packets(stored, ByteReader::Order::BigEndian);
        std::string row;
        while (row.size() < rowBytes())
            if (const std::size_t packet = packets.u8(); packet < 128)
                row += packets.take(packet + 1);
            else if (packet > 128)
                row.append(257 - packet, static_cast<char>(packets.u8()));
        return row;
    }

    std::vector<Samples> samplesOfRow(const std::vector<std::string_view>& rows, int y) const {
        std::vector<Samples> pixels(size.x, Samples(most()));
        for (int channel = 0; channel < (hasAlpha ? 4 : 3); ++channel) {
            const std::size_t plane = channel == 3 ? colorChannels() : channel % colorChannels();
            const std::string_view stored = rows[plane * size.y + y];
            const std::string row = isPacked ? unpackedRow(stored) : std::string(stored);
            ByteReader values(row, ByteReader::Order::BigEndian);
            for (Samples& pixel : pixels)
                pixel[channel] = depth == 16 ? values.u16() : values.u8();
        }
        return pixels;
    }

    Color colorOf(const Samples& pixel, bool isMatted) const {
        const std::uint8_t alpha = eightBits(pixel.a, most());
        if (mode == Indexed) {
            const auto level = [&](int plane) { return static_cast<std::uint8_t>(colorTable[256 * plane + pixel.r]); };
            return {level(0), level(1), level(2), pixel.r == transparentIndex ? std::uint8_t(0) : alpha};
        }
        if (pixel.a == 0)
            return {};
        const int white = isMatted ? most() - pixel.a : 0;
        const auto level = [&](int stored) { return eightBits(std::max(stored - white, 0), most() - white); };
        return {level(pixel.r), level(pixel.g), level(pixel.b), alpha};
    }

    ByteReader file;
    bool isLarge = false;
    int channels = 0;
    int depth = 0;
    int mode = 0;
    std::string_view colorTable;
    int transparentIndex = -1;
    bool hasAlpha = false;
    bool isPacked = false;
};

bool isPhotoshop(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("8BPS\0\1"sv) || bytes.starts_with("8BPS\0\2"sv);
}

} // namespace

const ImageReader photoshopReader{.recognises = isPhotoshop,
                                  .read = [](std::string_view bytes) { return PhotoshopFile(bytes).read(); }};

} // namespace shotglass
