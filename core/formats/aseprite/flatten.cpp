#include "core/base/byte_reader.h"
#include "core/base/format_limits.h"
#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/file.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <tuple>
#include <zlib.h>

namespace shotglass {
namespace aseprite {
namespace {

using Bytes = std::vector<std::uint8_t>;

std::size_t areaOf(Int2 size) {
    return static_cast<std::size_t>(size.x) * size.y;
}

/// Exactly `size` bytes. Packed data that holds more is never unpacked beyond them.
Bytes unpacked(std::string_view data, std::size_t size, bool compressed) {
    if (size > data.size() * (compressed ? bestDeflateRatio : 1))
        throw damaged("it holds fewer pixels than it declares");
    if (!compressed || size == 0)
        return {data.begin(), data.begin() + static_cast<std::ptrdiff_t>(size)};
    Bytes bytes(size);
    uLongf written = size;
    if (uncompress(bytes.data(), &written, reinterpret_cast<const Bytef*>(data.data()), data.size()) != Z_OK ||
        written != size)
        throw damaged("its pixels do not unpack to the size that it declares");
    return bytes;
}

/// The part of the canvas that a cel covers.
struct Coverage {
    Int2 first;
    Int2 end;

    Coverage(const File& file, const Layer& layer, const Cel& cel) {
        const Int2 scale = cel.tileBytes > 0 ? file.tilesets.at(layer.tileset).tileSize : Int2(1);
        first = glm::clamp(cel.corner, Int2(0), file.size);
        end = glm::clamp(cel.corner + cel.size * scale, first, file.size);
    }
};

bool isComposedGroup(const File& file, const Layer& layer) {
    return file.composesGroups && layer.shown && layer.type == Layer::Type::Group;
}

class Flattener {
public:
    explicit Flattener(const File& source) : file(source) {
        // A hidden group is one step of z, whatever it holds, and so is a composed one.
        for (int index = 0; index < std::ssize(file.layers); ++index)
            if (const int parent = file.layers[index].parent; parent < 0 || file.layers[parent].shown)
                members[file.composesGroups ? parent : -1].push_back(index);
    }

    /// The layers of one group, or of the whole sprite for -1.
    Image flatten(const Frame& frame, int group = -1) {
        std::vector<std::tuple<int, int, int>> order;
        int step = 0;
        for (const int index : members[group]) {
            const Layer& layer = file.layers[index];
            // A z-index moves a cel by that many steps, and past the cel that it meets, but never below the Background.
            if (const auto cel = frame.cels.find(index); cel != frame.cels.end())
                order.emplace_back(layer.background ? INT_MIN : step + cel->second.zIndex, cel->second.zIndex, index);
            else if (isComposedGroup(file, layer))
                order.emplace_back(step, 0, index);
            ++step;
        }
        std::sort(order.begin(), order.end());
        Image canvas(file.size);
        for (const auto& [place, zIndex, index] : order) {
            const Layer& layer = file.layers[index];
            if (layer.type != Layer::Type::Group) {
                paint(canvas, frame, layer, frame.cels.at(index));
                continue;
            }
            const Image inner = flatten(frame, index);
            for (std::size_t i = 0; i < inner.pixels.size(); ++i)
                canvas.pixels[i] = blended(inner.pixels[i], canvas.pixels[i], layer.mode, layer.opacity);
        }
        return canvas;
    }

    bool lacksTiles = false;
    bool lacksColors = false;

private:
    void paint(Image& canvas, const Frame& frame, const Layer& layer, const Cel& cel) {
        const std::size_t stride = cel.tileBytes > 0 ? cel.tileBytes : file.pixelBytes;
        const Bytes stored = unpacked(cel.data, areaOf(cel.size) * stride, cel.compressed);
        const Tileset* tileset = cel.tileBytes > 0 ? &file.tilesets.at(layer.tileset) : nullptr;
        const Bytes* tiles = tileset ? &tilesOf(*tileset) : nullptr;
        const Int2 scale = tileset ? tileset->tileSize : Int2(1);
        const int opacity = times(cel.opacity, layer.opacity);
        const Coverage covered(file, layer, cel);
        for (int y = covered.first.y; y < covered.end.y; ++y)
            for (int x = covered.first.x; x < covered.end.x; ++x) {
                const Int2 inCel = Int2(x, y) - cel.corner;
                const Int2 cell = tileset ? inCel / scale : inCel;
                const std::uint8_t* pixel = &stored[(static_cast<std::size_t>(cell.y) * cel.size.x + cell.x) * stride];
                if (tileset)
                    pixel = tilePixel(*tileset, *tiles, cel, pixel, inCel - cell * scale);
                if (pixel)
                    canvas.at(x, y) = blended(colorOf(pixel, frame, layer), canvas.at(x, y), layer.mode, opacity);
            }
    }

    const Bytes& tilesOf(const Tileset& tileset) {
        Bytes& tiles = unpackedTiles[&tileset];
        if (tiles.empty())
            tiles = unpacked(tileset.data, tileset.count * areaOf(tileset.tileSize) * file.pixelBytes, true);
        return tiles;
    }

    /// The pixel at `point` of the tile that a map's `entry` names; null where there is none.
    const std::uint8_t* tilePixel(const Tileset& tileset, const Bytes& tiles, const Cel& cel, const std::uint8_t* entry,
                                  Int2 point) {
        std::uint32_t bits = 0;
        for (int i = cel.tileBytes - 1; i >= 0; --i)
            bits = bits << 8U | entry[i];
        const std::size_t id = (bits & cel.masks.id) >> (std::countr_zero(cel.masks.id) % 32);
        if (tileset.firstIsEmpty ? id == 0 : bits == UINT32_MAX)
            return nullptr;
        if (id >= tileset.count) {
            lacksTiles = true;
            return nullptr;
        }
        const Int2 size = tileset.tileSize;
        if ((bits & cel.masks.flipX) != 0)
            point.x = size.x - 1 - point.x;
        if ((bits & cel.masks.flipY) != 0)
            point.y = size.y - 1 - point.y;
        if ((bits & cel.masks.flipDiagonal) != 0)
            point = {point.y, point.x};
        if (point.x >= size.x || point.y >= size.y)
            return nullptr;
        return &tiles[((id * size.y + point.y) * size.x + point.x) * file.pixelBytes];
    }

    Color colorOf(const std::uint8_t* pixel, const Frame& frame, const Layer& layer) {
        if (file.pixelBytes == 4)
            return {pixel[0], pixel[1], pixel[2], pixel[3]};
        if (file.pixelBytes == 2)
            return {pixel[0], pixel[0], pixel[0], pixel[1]};
        if (*pixel == file.transparentIndex && !layer.background)
            return {};
        if (*pixel < frame.palette.size())
            return frame.palette[*pixel];
        lacksColors = true;
        return {};
    }

    const File& file;
    std::map<int, std::vector<int>> members;
    std::map<const Tileset*, Bytes> unpackedTiles;
};

} // namespace

std::size_t pixelsToDraw(const File& file) {
    std::size_t pixels = 0;
    for (const Layer& layer : file.layers)
        if (isComposedGroup(file, layer))
            pixels += areaOf(file.size) * file.frames.size();
    for (const Frame& frame : file.frames)
        for (const auto& [index, cel] : frame.cels) {
            const Coverage covered(file, file.layers[index], cel);
            pixels += std::max(areaOf(cel.size), areaOf(covered.end - covered.first));
        }
    return pixels;
}

} // namespace aseprite

Picture readAseprite(std::string_view bytes) {
    const aseprite::File file = aseprite::parse(bytes);
    if (const std::size_t pixels = pixelsToDraw(file); pixels > limits::asepriteLayerPixels)
        throw Error(std::to_string(pixels) + " pixels in the visible layers of all frames are past the limit of " +
                    std::to_string(limits::asepriteLayerPixels) + "; merge or hide layers");
    Picture picture{.tags = file.tags, .warnings = {file.warnings.begin(), file.warnings.end()}};
    if (file.pivots.size() == 1)
        picture.pivot = file.pivots.front();
    aseprite::Flattener flattener(file);
    for (const aseprite::Frame& frame : file.frames)
        picture.frames.push_back({std::make_shared<const Image>(flattener.flatten(frame)), frame.milliseconds});
    if (flattener.lacksTiles)
        picture.warnings.emplace_back("a tilemap uses tiles that its tileset lacks; they are left transparent");
    if (flattener.lacksColors)
        picture.warnings.emplace_back("some pixels use colours that the palette lacks; they are left transparent");
    return picture;
}

} // namespace shotglass
