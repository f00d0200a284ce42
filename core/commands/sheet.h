#pragma once

#include "core/commands/frame_table.h"
#include "core/commands/painter.h"
#include "core/commands/shaders.h"

#include <algorithm>
#include <span>

namespace shotglass {

/// What the targets of one drawing share while it is painted.
class Easel {
public:
    Easel(Painter& owner, Drawing& painted);

    /// Keeps a texture for as long as the drawing, and gives its slot.
    int hold(const TexturePtr& texture);
    /// The next target. Its revision stays if it showed the same in the last frame; without a source, it never does.
    int target(Int2 size, const TextureStore::Key& shown = {});
    /// One of 8 bits a channel on every canvas, for a picture whose levels decide between colours.
    int coarseTarget(Int2 size);
    /// Call it last.
    void finish();

    Painter& painter;
    Drawing& drawing;
    FrameTable numbers;

private:
    std::vector<TexturePtr> held;
    std::size_t targetsUsed = 0;
};

/// Gathers the commands of one target, or of the canvas.
class Sheet {
public:
    /// Where the image of the walls' nearness lies on the sheet.
    struct Walls {
        int slot;
        Vec2 corner;
        double pixelsInTexel;
    };

    Sheet(Easel& shared, int targetSlot, Int2 pixels, const Placement& where = {})
        : easel(shared), store(shared.painter.store), size(pixels), placement(where), target(targetSlot) {}

    /// Adds a command under the present camera, clip and walls. `own` is what its shader reads with `ownGiven`.
    DrawCommand& add(int shader, std::initializer_list<glm::vec4> own, std::initializer_list<TexturePtr> images = {});
    /// Has the last command draw an instance for each `texelsEach` of this frame's numbers, from `first` on.
    void takeRecords(std::size_t first, std::size_t texelsEach);
    /// Has the last command draw an instance for each of some boxes.
    void takeBoxes(const std::vector<Box>& boxes);
    void clearTo(Color color);
    bool onlyAdds() const { return std::ranges::all_of(commands, &DrawCommand::onlyAdds); }
    /// False if it is drawn over a game's own picture.
    bool holdsAllBehind() const { return isCleared; }
    /// Has the commands so far draw into a new target, and gives its slot. The caller then covers the whole sheet.
    int setAside();
    /// Hands its commands to the drawing, after those of the targets that it reads. False if it has none.
    bool finish();

    Easel& easel;
    TextureStore& store;
    const Int2 size;
    const Placement placement;
    Camera camera;
    std::optional<Box> clip;
    std::optional<Walls> walls;
    bool countsOverdraw = false;
    bool isPatch = false; ///< It holds one effect, which is then finished.

private:
    int target;
    bool isCleared = false;
    std::vector<DrawCommand> commands;
};

inline glm::vec4 cornersOf(const Box& box) {
    return {box.low, box.high};
}

// One for each item of a draw list.
void paintItem(const std::shared_ptr<const StrokeDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const ImageDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const FloorDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const MeshDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const BulletDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const LaserDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const SpriteDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const ShieldDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const TrailDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const RibbonDraw>& item, Sheet& sheet);
void paintItem(const std::shared_ptr<const WaveDraw>& item, Sheet& sheet);
inline void paintAnyItem(const DrawList::Item& item, Sheet& sheet) {
    std::visit([&](const auto& drawn) { paintItem(drawn, sheet); }, item);
}

/// A picture that has been worked out for the sheet's pixels, and stands upright at `foot`.
struct Billboard {
    TexturePtr picture;
    Vec2 corner;
    double pixelsInTexel = 1;
    Vec2 foot{0};
    double flash = 0;
    bool isOutlined = false;
    bool isInPieces = false; ///< The caller gives the command the boxes to draw, as its numbers.
};
DrawCommand& paintBillboard(const Billboard& board, Sheet& sheet);

TexturePtr paletteTextureOf(const std::shared_ptr<const PaletteTable>& table, TextureStore& store);

} // namespace shotglass
