#pragma once

#include "core/draw/scene.h"
#include "core/fields/cost.h"
#include "core/sheet/sheet_grid.h"

namespace shotglass {

/// A frame that a packing tool has placed freely on its sheet.
struct PackedCell {
    Int2 at{0};
    Int2 size{1};
    Int2 offset{0};
    bool rotated = false;
    double duration = 0.1;
    bool upsideDown = false; ///< A further half turn, which only a sheet's own file can ask for.

    static const Fields& fields();
    Int2 sizeOnSheet() const { return rotated ? Int2(size.y, size.x) : size; }
};

struct FrameTag {
    std::string name;
    int first = 0;
    int last = 0;
    Picture::Tag::Direction direction = Picture::Tag::Direction::Forward;
    int repeats = 0;

    static const Fields& fields();
};

/// The frames of an image, and the order in which they play. Sprites and bullets share these fields.
struct Flipbook : SheetGrid {
    /// A frame in the order of playing.
    struct Shown {
        int frame;
        double end; ///< In seconds from the start of the loop.
    };
    /// How long the last frame shows when a tag has played its repeats. So nothing that plays frames needs a way to
    /// stop.
    static constexpr double heldSeconds = 3600;

    int frame = 0;
    bool play = false;
    int playedCount = 0;
    double fps = 0;
    std::string tag;
    std::vector<PackedCell> cells;
    std::vector<FrameTag> tags;

    /// Every field but `image`, which each kind declares with its own help.
    static const Fields& fields();
    void validateFrames(Report& report) const;

    // These need an image.
    int frameCount() const;
    /// Whether the frames are listed, by the preset or by a sheet's own file, and not cut by the grid.
    bool isPacked() const { return !cells.empty() || !image->cells.empty(); }
    /// The size of the frames that play. The other frames of a packed sheet may be larger.
    Int2 frameSize() const;
    /// The pivot that the image's file gives the frames that play, from their middle.
    Vec2 filePivot() const;
    /// Where a frame lies in its frame of the image file.
    PackedCell cellOf(int index) const;
    /// Which of the image file's own frames holds it.
    int pageOf(int index) const;
    /// The pixels of a frame, cropped at the right and bottom to `most` pixels a side.
    Image frameImage(int index, int most = limits::imageSide) const;
    /// The pixels of a frame, not copied if the frame is the whole image.
    ImagePtr sharedFrame(int index) const;
    /// The preset's tags, and then the image file's.
    std::vector<FrameTag> allTags() const;
    /// The frames in their order of playing; only `frame` unless `play` is set.
    const std::vector<Shown>& timeline() const { return playing().shown; }
    /// Which entry of the timeline shows at a time. It starts over after the last.
    std::size_t timelineIndexAt(double seconds) const;
    int frameAt(double seconds) const { return image ? timeline()[timelineIndexAt(seconds)].frame : 0; }
    /// Whether the timeline ends on a frame that is held.
    bool stops() const { return image && playing().stops; }
    /// How long the timeline takes, not counting the hold of its last frame.
    double playSeconds() const { return playing().seconds; }
    bool isPlaying() const { return image && timeline().size() > 1; }

    /// Where each frame begins, up to a tick.
    std::vector<Cue> frameCues(int lastTick) const;

    /// The cost of filtering the frames that play, and handing them to the graphics driver.
    Cost frameCost() const;
    /// Keeps fewer or smaller frames, for a preview.
    void halveFrames();

    /// The timeline, and the sizes that are worked out with it.
    struct Playing {
        std::vector<Shown> shown;
        double seconds = 0;
        bool stops = false;
        // For the cells of a sheet's own file: the least frame that holds them, lined up on their pivots.
        Int2 size{1};
        Vec2 pivot{0};
    };
    const Playing& playing() const;

    Memo<const Playing> playedFrames;
    Memo<const Image> cutFrames;
};

} // namespace shotglass
