#include "core/base/byte_reader.h"
#include "core/base/format_limits.h"
#include "core/base/text.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/file.h"

#include <utility>

namespace shotglass {
namespace aseprite {
namespace {

enum class ChunkType {
    OldPalette8Bit = 0x0004,
    OldPalette6Bit = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    ExactBounds = 0x2006,
    ColorProfile = 0x2007,
    ExternalFiles = 0x2008,
    Mask = 0x2016,
    Path = 0x2017,
    Tags = 0x2018,
    Palette = 0x2019,
    UserData = 0x2020,
    OldSlices = 0x2021,
    Slice = 0x2022,
    Tileset = 0x2023,
};

constexpr std::size_t headerBytes = 128;
constexpr std::uint16_t frameSignature = 0xf1fa;

enum HeaderFlag : std::uint32_t { LayerOpacityIsValid = 1, GroupsAreComposed = 2 };
enum LayerFlag : std::uint32_t { LayerIsVisible = 1, LayerIsBackground = 8, LayerIsReference = 64 };
enum TilesetFlag : std::uint32_t { TilesetLinksToFile = 1, TilesetHoldsTiles = 2, TileZeroIsEmpty = 4 };

bool hasFlag(std::uint32_t flags, std::uint32_t flag) {
    return (flags & flag) != 0;
}

std::string_view readName(ByteReader& chunk) {
    return chunk.take(chunk.u16());
}

void requireAtMost(std::size_t count, std::size_t limit, const std::string& what) {
    if (count > limit)
        throw Error("there are more " + what + " than the limit of " + std::to_string(limit));
}

class Parser {
public:
    File read(std::string_view bytes) {
        ByteReader reader(bytes, ByteReader::Order::LittleEndian);
        for (int left = readHeader(reader.part(headerBytes)); left > 0; --left)
            readFrame(reader.part(reader.u32() - 4));
        for (const Layer& layer : file.layers)
            if (layer.shown && layer.type == Layer::Type::Tilemap && !file.tilesets.contains(layer.tileset))
                throw Error("the tiles of the layer " + inQuotes(layer.name) +
                            " are not in the file; external tilesets are not supported");
        return std::move(file);
    }

private:
    /// Gives the number of frames.
    int readHeader(ByteReader header) {
        header.skip(6);
        const int frames = header.u16();
        file.size = Int2{header.u16(), header.u16()};
        requireImageSize(file.size.x, file.size.y, frames);
        const int depth = header.u16();
        if (depth != 8 && depth != 16 && depth != 32)
            throw Error(std::to_string(depth) + " bits a pixel are not supported; expected RGBA, grey or indexed");
        file.pixelBytes = depth / 8;
        const std::uint32_t flags = header.u32();
        layersHaveOpacity = hasFlag(flags, LayerOpacityIsValid);
        file.composesGroups = hasFlag(flags, GroupsAreComposed);
        defaultMilliseconds = header.u16();
        header.skip(8);
        file.transparentIndex = header.u8();
        header.skip(5);
        const Int2 ratio{header.u8(), header.u8()};
        if (ratio.x != ratio.y && ratio.x > 0 && ratio.y > 0)
            file.warnings.insert("the pixel ratio " + std::to_string(ratio.x) + ":" + std::to_string(ratio.y) +
                                 " is not supported; pixels are drawn square");
        frameCount = frames;
        return frames;
    }

    void readFrame(ByteReader frame) {
        if (frame.u16() != frameSignature)
            throw damaged("frame " + std::to_string(file.frames.size()) + " does not begin as a frame");
        const std::uint32_t shortCount = frame.u16();
        const int milliseconds = frame.u16();
        frame.skip(2);
        const std::uint32_t longCount = frame.u32();
        file.frames.push_back({milliseconds > 0 ? milliseconds : defaultMilliseconds,
                               {},
                               file.frames.empty() ? std::vector<Color>() : file.frames.back().palette});
        for (std::uint32_t left = longCount > 0 ? longCount : shortCount; left > 0; --left)
            readChunk(frame.part(frame.u32() - 4));
    }

    void readChunk(ByteReader chunk) {
        const int type = chunk.u16();
        switch (static_cast<ChunkType>(type)) {
        case ChunkType::OldPalette8Bit: readOldPalette(chunk, 255); break;
        case ChunkType::OldPalette6Bit: readOldPalette(chunk, 63); break;
        case ChunkType::Layer: readLayer(chunk); break;
        case ChunkType::Cel: readCel(chunk); break;
        case ChunkType::Tags: readTags(chunk); break;
        case ChunkType::Palette: readPalette(chunk); break;
        case ChunkType::Tileset: readTileset(chunk); break;
        case ChunkType::Slice: readSlice(chunk); break;
        // These change no stored pixel.
        case ChunkType::ExactBounds:
        case ChunkType::ColorProfile:
        case ChunkType::ExternalFiles:
        case ChunkType::Mask:
        case ChunkType::Path:
        case ChunkType::UserData:
        case ChunkType::OldSlices: break;
        default:
            if (!metUnknownChunk)
                file.warnings.insert("a chunk of the unknown type " + std::to_string(type) +
                                     " was skipped; the file may be from a newer Aseprite");
            metUnknownChunk = true;
        }
    }

    void readOldPalette(ByteReader& chunk, int brightest) {
        if (hasNewPalette)
            return;
        std::vector<Color>& palette = file.frames.back().palette;
        std::size_t index = 0;
        for (int packets = chunk.u16(); packets > 0; --packets) {
            index += chunk.u8();
            const int stored = chunk.u8();
            const std::size_t end = index + (stored > 0 ? stored : 256);
            requireAtMost(end, limits::paletteColors, "colours");
            palette.resize(std::max(palette.size(), end), black);
            for (; index < end; ++index)
                palette[index] = Color::fromUnit(chunk.rgb().unit() * 255.0 / static_cast<double>(brightest));
        }
    }

    void readPalette(ByteReader& chunk) {
        hasNewPalette = true;
        const std::size_t size = chunk.u32();
        const std::size_t first = chunk.u32();
        const std::size_t last = chunk.u32();
        chunk.skip(8);
        requireAtMost(size, limits::paletteColors, "colours");
        if (last >= size)
            throw damaged("the palette sets a colour past its end");
        std::vector<Color>& palette = file.frames.back().palette;
        palette.resize(size, black);
        for (std::size_t index = first; index <= last; ++index) {
            const bool named = hasFlag(chunk.u16(), 1);
            palette[index] = chunk.rgba();
            if (named)
                readName(chunk);
        }
    }

    void readLayer(ByteReader& chunk) {
        requireAtMost(file.layers.size() + 1, limits::asepriteLayers, "layers");
        const int flags = chunk.u16();
        const int type = chunk.u16();
        const std::size_t level = chunk.u16();
        chunk.skip(4);
        const int mode = chunk.u16();
        const int opacity = chunk.u8();
        chunk.skip(3);
        Layer layer{std::string(readName(chunk))};
        if (level > openGroups.size())
            throw damaged("the layer " + inQuotes(layer.name) + " is in a group that does not exist");
        requireAtMost(level, limits::nesting, "groups within one another");
        openGroups.resize(level);
        layer.parent = level > 0 ? openGroups.back() : -1;
        layer.shown = hasFlag(flags, LayerIsVisible) && !hasFlag(flags, LayerIsReference) &&
                      (level == 0 || file.layers[layer.parent].shown);
        layer.background = hasFlag(flags, LayerIsBackground);
        if (type <= static_cast<int>(Layer::Type::Tilemap)) {
            layer.type = Layer::Type(type);
        } else if (layer.shown) {
            layer.shown = false;
            file.warnings.insert("the layer " + inQuotes(layer.name) + " is of an unknown type, and is left out");
        }
        if (layer.type == Layer::Type::Tilemap)
            layer.tileset = chunk.u32();
        if (layer.type == Layer::Type::Group)
            openGroups.push_back(static_cast<int>(file.layers.size()));
        if (layer.shown && !layer.background && (layer.type != Layer::Type::Group || file.composesGroups)) {
            layer.opacity = layersHaveOpacity ? opacity : 255;
            layer.mode = modeOf(mode, layer.name);
        }
        file.layers.push_back(std::move(layer));
    }

    Mode modeOf(int number, const std::string& layer) {
        if (number > static_cast<int>(Mode::Divide)) {
            file.warnings.insert("the layer " + inQuotes(layer) + " has the unknown blend mode " +
                                 std::to_string(number) + ", and is drawn as Normal");
            return Mode::Normal;
        }
        const auto mode = Mode(number);
        // In a grey sprite, Aseprite draws the modes that need a hue as Normal.
        return file.pixelBytes == 2 && mode >= Mode::Hue && mode <= Mode::Luminosity ? Mode::Normal : mode;
    }

    void readCel(ByteReader& chunk) {
        enum Storage { Raw, Linked, Compressed, Tiles };
        const int index = chunk.u16();
        if (index >= std::ssize(file.layers) || file.layers[index].type == Layer::Type::Group)
            throw damaged("a cel belongs to no layer");
        const Layer& layer = file.layers[index];
        if (!layer.shown)
            return;
        Cel cel{.corner = Int2{chunk.i16(), chunk.i16()}, .opacity = chunk.u8()};
        const int storage = chunk.u16();
        cel.zIndex = chunk.i16();
        chunk.skip(5);
        if (storage > Tiles)
            throw Error("the layer " + inQuotes(layer.name) + " has a cel of the type " + std::to_string(storage) +
                        ", which is not supported");
        if (storage == Linked) {
            const std::size_t frame = chunk.u16();
            if (frame >= file.frames.size() || !file.frames[frame].cels.contains(index))
                throw damaged("a cel of the layer " + inQuotes(layer.name) + " links to one that does not exist");
            Cel linked = file.frames[frame].cels.at(index);
            linked.corner = cel.corner;
            linked.opacity = cel.opacity;
            linked.zIndex = cel.zIndex;
            file.frames.back().cels[index] = linked;
            return;
        }
        if ((storage == Tiles) != (layer.type == Layer::Type::Tilemap))
            throw damaged("a cel does not suit the type of the layer " + inQuotes(layer.name));
        cel.size = Int2{chunk.u16(), chunk.u16()};
        if (cel.size.x > 0 && cel.size.y > 0)
            requireImageSize(cel.size.x, cel.size.y);
        if (storage == Tiles) {
            const int bits = chunk.u16();
            if (bits != 8 && bits != 16 && bits != 32)
                throw Error("tiles of " + std::to_string(bits) + " bits are not supported");
            cel.tileBytes = bits / 8;
            cel.masks = {chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
            chunk.skip(10);
        }
        cel.compressed = storage != Raw;
        cel.data = chunk.rest();
        file.frames.back().cels[index] = cel;
    }

    void readTags(ByteReader& chunk) {
        using Direction = Picture::Tag::Direction;
        const std::size_t count = chunk.u16();
        requireAtMost(file.tags.size() + count, limits::asepriteTags, "tags");
        chunk.skip(8);
        for (std::size_t i = 0; i < count; ++i) {
            const int first = chunk.u16();
            const int last = std::min<int>(chunk.u16(), frameCount - 1);
            const int direction = chunk.u8();
            const int repeats = chunk.u16();
            chunk.skip(10);
            const std::string name(readName(chunk));
            if (first > last || direction > static_cast<int>(Direction::PingPongReverse)) {
                file.warnings.insert("the tag " + inQuotes(name) +
                                     " has no frames or an unknown direction, and is left out");
                continue;
            }
            file.tags.push_back({name, first, last, Direction(direction), repeats});
        }
    }

    /// Takes the pivot of a slice's first key, and nothing else.
    void readSlice(ByteReader& chunk) {
        constexpr std::uint32_t hasNinePatch = 1;
        constexpr std::uint32_t hasPivot = 2;
        const std::uint32_t keys = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        if (keys == 0 || (flags & hasPivot) == 0)
            return;
        const auto point = [&] {
            const Vec2 read{static_cast<std::int32_t>(chunk.u32()), static_cast<std::int32_t>(chunk.u32())};
            return glm::clamp(read, -1.0 * limits::imageSide, 1.0 * limits::imageSide);
        };
        chunk.skip(4);
        readName(chunk);
        chunk.skip(4);
        const Vec2 corner = point();
        chunk.skip((flags & hasNinePatch) != 0 ? 24 : 8);
        file.pivots.push_back(corner + point());
    }

    void readTileset(ByteReader& chunk) {
        const std::uint32_t id = chunk.u32();
        const std::uint32_t flags = chunk.u32();
        const std::size_t count = chunk.u32();
        const Int2 tileSize{chunk.u16(), chunk.u16()};
        chunk.skip(16);
        readName(chunk);
        if (hasFlag(flags, TilesetLinksToFile))
            chunk.skip(8);
        if (!hasFlag(flags, TilesetHoldsTiles))
            return;
        requireImageSize(tileSize.x, tileSize.y);
        requireAtMost(file.tilesets.size() + 1, limits::asepriteLayers, "tilesets");
        tilePixels += count * tileSize.x * tileSize.y;
        requireAtMost(tilePixels, limits::pixelsInAllFrames, "pixels in the tilesets");
        file.tilesets[id] = {.tileSize = tileSize,
                             .count = count,
                             .firstIsEmpty = hasFlag(flags, TileZeroIsEmpty),
                             .data = chunk.take(chunk.u32())};
    }

    File file;
    int frameCount = 0;
    int defaultMilliseconds = 0;
    bool layersHaveOpacity = false;
    bool hasNewPalette = false;
    bool metUnknownChunk = false;
    std::size_t tilePixels = 0;
    std::vector<int> openGroups;
};

} // namespace

Error damaged(const std::string& cause) {
    return Error("the file is damaged: " + cause + "; save it again");
}

File parse(std::string_view bytes) {
    return Parser().read(bytes);
}

} // namespace aseprite

bool isAseprite(std::string_view bytes) {
    // The high byte of the depth is zero, which makes a chance match of the short magic number rarer.
    return bytes.size() >= 14 && bytes.substr(4, 2) == "\xe0\xa5" && bytes[13] == 0;
}

double asepritePixels(std::string_view bytes) {
    ByteReader header(bytes.substr(6), ByteReader::Order::LittleEndian);
    const double frames = header.u16();
    const double width = header.u16();
    return frames * width * header.u16();
}

std::vector<Color> readAsepritePalette(std::string_view bytes) {
    return aseprite::parse(bytes).frames.front().palette;
}

} // namespace shotglass
