#pragma once

#include "core/base/image.h"
#include "core/base/problem.h"
#include "core/formats/aseprite/blend.h"

#include <map>
#include <set>

// An Aseprite file's structure. Pixels stay packed, as views into the file's bytes, until a frame is drawn.
namespace shotglass::aseprite {

struct Layer {
    enum class Type { Image, Group, Tilemap };

    std::string name;
    Type type = Type::Image;
    int parent = -1;
    /// It and all its groups are visible, and it is not a reference layer.
    bool shown = true;
    bool background = false;
    Mode mode = Mode::Normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

struct TileMasks {
    std::uint32_t id, flipX, flipY, flipDiagonal;
};

struct Cel {
    Int2 corner{0};
    Int2 size{0}; ///< In tiles for a tilemap.
    int opacity = 255;
    int zIndex = 0;
    std::string_view data;
    bool compressed = true;
    int tileBytes = 0; ///< Zero for an image.
    TileMasks masks{};
};

struct Tileset {
    Int2 tileSize{0};
    std::size_t count = 0;
    bool firstIsEmpty = true;
    std::string_view data;
};

struct Frame {
    int milliseconds = 100;
    std::map<int, Cel> cels; ///< By layer, of shown layers only.
    std::vector<Color> palette;
};

struct File {
    Int2 size{0};
    int pixelBytes = 4;
    int transparentIndex = 0;
    /// Each group is flattened by itself, and has an opacity and a blend mode.
    bool composesGroups = false;
    std::vector<Layer> layers;
    std::map<std::uint32_t, Tileset> tilesets; ///< Those whose tiles are in the file.
    std::vector<Frame> frames;
    std::vector<Picture::Tag> tags;
    std::vector<Vec2> pivots; ///< One for each slice that has a pivot.
    std::set<std::string> warnings;
};

File parse(std::string_view bytes);
/// The pixels that drawing every frame unpacks and paints.
std::size_t pixelsToDraw(const File& file);
Error damaged(const std::string& cause);

} // namespace shotglass::aseprite
