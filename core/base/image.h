#pragma once

#include "core/base/color.h"
#include "core/base/geometry.h"
#include "core/base/memo.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace shotglass {

/// Values in rows from the top left.
template <class T>
struct Raster {
    int width = 0;
    int height = 0;
    std::vector<T> pixels;

    Raster() = default;
    explicit Raster(Int2 size, T fill = {})
        : width(size.x), height(size.y), pixels(static_cast<std::size_t>(size.x) * size.y, fill) {}

    Int2 size() const { return {width, height}; }
    bool contains(Int2 p) const { return p.x >= 0 && p.y >= 0 && p.x < width && p.y < height; }
    T& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const T& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const T& clampedAt(int x, int y) const { return at(glm::clamp(x, 0, width - 1), glm::clamp(y, 0, height - 1)); }
    bool operator==(const Raster&) const = default;

    /// Copies `source` to `corner`, repeating its edge pixels `extrusion` times around it.
    void paste(const Raster& source, Int2 corner, int extrusion = 0) {
        for (int y = -extrusion; y < source.height + extrusion; ++y)
            for (int x = -extrusion; x < source.width + extrusion; ++x)
                if (contains(corner + Int2(x, y)))
                    at(corner.x + x, corner.y + y) = source.clampedAt(x, y);
    }
    Raster cropped(Int2 corner, Int2 size) const {
        Raster part(size);
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                if (contains(corner + Int2(x, y)))
                    part.at(x, y) = at(corner.x + x, corner.y + y);
        return part;
    }
};

using Image = Raster<Color>;
using ImagePtr = std::shared_ptr<const Image>;

/// What an image file holds: one frame or more, all of one size.
struct Picture {
    struct Frame {
        ImagePtr image;
        int milliseconds = 100;
    };
    /// A named run of frames.
    struct Tag {
        enum class Direction { Forward, Reverse, PingPong, PingPongReverse };
        std::string name;
        int first = 0;
        int last = 0;
        Direction direction = Direction::Forward;
        int repeats = 0; ///< At 0, for ever.
    };
    /// A frame that a packing tool has placed on a page.
    struct Cell {
        int page = 0;
        Int2 at{0};
        Int2 size{1};         ///< Of its pixels, the right way up.
        int quarterTurns = 0; ///< Clockwise, as it lies on the page.
        Int2 offset{0};       ///< Of its pixels in the whole frame, whose empty border may be trimmed away.
        Int2 whole{1};
        std::optional<Vec2> pivot; ///< From the top left of the whole frame.
        double seconds = 0.1;
    };

    std::vector<Frame> frames;
    std::vector<Tag> tags;
    std::vector<std::string> warnings;
    /// If there are any, these are what is shown and tagged, and `frames` are the pages that they lie on.
    std::vector<Cell> cells;
    std::optional<Vec2> pivot; ///< From the top left of each frame, where there are no cells.
    /// Saving the pixels over the file as an 8-bit PNG would lose nothing.
    bool rewritable = false;
    Memo<const std::string> encoded; ///< The first frame as a file, for whoever saves it.

    static Picture still(Image image);
    const ImagePtr& first() const { return frames.front().image; }
};

using PicturePtr = std::shared_ptr<const Picture>;

/// Throws if `frames` images of this size are past the limits. Call it before allocating them.
void requireImageSize(long long width, long long height, long long frames = 1);
/// Gives transparent pixels their visible neighbours' colour, so that bilinear filtering leaves no fringe.
void bleedEdges(Image& image);
/// The next box-filtered mipmap level.
Image halved(const Image& image);

} // namespace shotglass
