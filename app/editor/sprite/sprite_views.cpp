#include "app/editor/common/theme.h"
#include "app/editor/sprite/paint_view.h"
#include "app/editor/sprite/sprite_editor.h"
#include "app/export/effects/effect_export.h"
#include "core/base/sheet_layout.h"
#include "core/fields/declare.h"
#include "core/sprite/sprite.h"

namespace shotglass {
namespace {

/// Each pixel of a larger sprite is a polygon that a game has to draw.
constexpr int cheapSide = 32;

class TilingsView : public PaintView {
public:
    explicit TilingsView(Subject& shown) : PaintView(shown, "Tilings") {}

    void refresh(bool /*isAnotherPreset*/) override {
        sprite = subject.as<Sprite>();
        showFrame(sprite->frameAt(seconds));
    }
    Timing timing() const override {
        return {sprite->play && sprite->image ? toTicks(std::min(sprite->playSeconds(), 3600.0)) : 0};
    }
    std::vector<Mark> marks() const override { return marksOf(sprite->frameCues(timing().length)); }
    bool seek(int tick) override {
        seconds = toSeconds(tick);
        if (sprite->frameAt(seconds) != frame) {
            showFrame(sprite->frameAt(seconds));
            Q_EMIT changed();
        }
        return true;
    }

    void draw(int pane, DrawList& list) override {
        PaintView::draw(pane, list);
        // Also at game size, unless the large one is hardly larger.
        if (list.camera.zoom < 1.9)
            return;
        const SpriteDraw::Pose pose = poseIn(allTilings[pane]);
        list.camera = {list.clip->high - pose.halfExtent() - 8.0};
        list.add(SpriteDraw{.pose = pose, .snap = true});
    }

    void annotate(int pane, Overlay& overlay) override {
        PaintView::annotate(pane, overlay);
        if (pane != 0)
            return;
        if (!sprite->image && sprite->text.empty())
            overlay.labelAt(overlay.area.center(),
                            "Drop an image here, type a text,\nor choose File > New > Blank Sprite.", theme::text);
        if (sprite->image && std::max(mesh->size.x, mesh->size.y) > cheapSide)
            overlay.labelAt(overlay.area.bottomLeft() + QPointF(0, -14),
                            QString("%1 polygons: costly in a game above 32 pixels a side").arg(mesh->cells.size()),
                            theme::accent);
    }

private:
    void showFrame(int index) {
        frame = index;
        if (sprite->image)
            return showPieces({{sprite->framePixels(frame), Int2(0), sprite->offset, sprite->cellOf(frame).at}},
                              Int2(1));
        std::vector<Piece> glyphs;
        for (const auto& [glyph, at] : sprite->typeface().layOut(sprite->text))
            glyphs.push_back({glyph.image, at + sprite->logo.marginBefore(), glyph.offset, glyph.corner});
        showPieces(glyphs, Int2(1), sprite->color);
        if (!glyphs.empty())
            mesh = sprite->mesh(0);
    }

    SpriteDraw::Pose poseIn(Tiling tiling) const override {
        return {.mesh = mesh, .from = sprite->lattice(tiling), .gap = sprite->gap, .outline = sprite->outline};
    }

    std::string pointerOfPage(int /*page*/) const override { return pointerTo(&Sprite::image); }

    std::optional<Sheet> sheetOf(int /*page*/) const override {
        if (!sprite->image) {
            Q_EMIT subject.workspace.complained("A text's letters belong to its font: open the font to paint on them.");
            return std::nullopt;
        }
        const auto isPlain = [this](const PackedCell& cell) {
            return !cell.rotated && cell.size == sprite->frameSize();
        };
        return Sheet{sprite->image, std::ranges::all_of(sprite->cells, isPlain)};
    }

    void adoptCopy(int /*page*/, int gesture) override {
        if (sprite->image->frames.size() == 1 && !sprite->isPacked())
            adoptSheet(0, *sprite->image->first(), gesture);
        else
            adoptFrames(gesture);
    }

    /// A PNG has no frames, so they become the cells of a sheet, and the preset keeps their timing and tags.
    void adoptFrames(int gesture) {
        // The tags of a packed sheet may differ in size, and these cells all have one.
        Flipbook all = static_cast<const Flipbook&>(*sprite);
        all.play = true;
        all.playedCount = 0;
        all.tag.clear();
        const Int2 size = all.frameSize();
        if (std::max(size.x, size.y) > limits::spriteSide)
            return Q_EMIT subject.workspace.complained(
                "Some of these frames are larger than a sprite may be, so they cannot be painted here.");
        const int count = sprite->frameCount();
        const SheetLayout layout = SheetLayout::widestFull(size, count, 0, limits::imageSide);
        if (layout.size().y > limits::imageSide || count > limits::frames)
            return Q_EMIT subject.workspace.complained(
                "These frames do not fit on one sheet of 8192 pixels a side, so they cannot be painted here.");
        Image sheet(layout.size());
        std::vector<PackedCell> cells;
        for (int i = 0; i < count; ++i) {
            sheet.paste(all.frameImage(i), layout.corner(i));
            cells.push_back({.at = layout.corner(i), .size = size, .duration = sprite->cellOf(i).duration});
        }
        adoptSheet(0, std::move(sheet), gesture, [&](Draft& draft, const std::string& path) {
            draft.set(path, pointerTo(&Sprite::grid), size);
            draft.set(path, pointerTo(&Sprite::cells), encoded(&Sprite::cells, cells));
            draft.set(path, pointerTo(&Sprite::tags), encoded(&Sprite::tags, sprite->allTags()));
        });
    }

    std::shared_ptr<const Sprite> sprite;
    double seconds = 0;
    int frame = 0;
};

class CompareView : public View {
public:
    explicit CompareView(Subject& shown)
        : View(shown, "Compare", "Click a variant to pick it. The other tiling keeps its own.") {}

    void refresh(bool /*isAnotherPreset*/) override {
        for (std::size_t pane = 0; pane < variants.size(); ++pane) {
            Sprite& variant = variants[pane] = *subject.as<Sprite>();
            const bool on = pane % 2 == 1;
            variant.tiling = pane < 2 ? Tiling::Hexagon : Tiling::Triangle;
            variant.offset = pane < 2 ? offsetFor(on, tipDown(Int2(0), variant.offset))
                                      : offsetFor(columnHigh(Int2(0), variant.offset), on);
        }
    }

    std::vector<Pane> panes() const override {
        const Box box =
            Box::around(Vec2(0), glm::max(variants[0].pose(0).halfExtent(), variants[2].pose(0).halfExtent()));
        std::vector<Pane> all;
        for (const Sprite& variant : variants) {
            const QString name = std::array{"Column low", "Column high", "Tip up", "Tip down"}[all.size()];
            all.push_back({box, variant.image ? name + " · " +
                                                    counted(findBreaks(variant.framePixels(variant.frameAt(0)),
                                                                       variant.tiling, variant.offset)
                                                                .size(),
                                                            "break")
                                              : name});
        }
        return all;
    }
    void draw(int pane, DrawList& list) override { list.add(SpriteDraw{variants[pane].pose(0)}); }
    void annotate(int pane, Overlay& overlay) override {
        if (!isChosen(pane))
            return;
        overlay.painter.setPen(QPen(theme::accent, 2));
        overlay.painter.setBrush(Qt::NoBrush);
        overlay.painter.drawRoundedRect(overlay.area.adjusted(3, 3, -2, -2), 5, 5);
    }
    void press(const Pointer& pointer) override {
        if (!isChosen(pointer.pane))
            subject.set(pointerTo(&Sprite::offset), variants[pointer.pane].offset);
    }

private:
    bool isChosen(int pane) const {
        return variants[pane].lattice(variants[pane].tiling).variant(Int2(0), subject.as<Sprite>()->offset) ==
               (pane % 2 == 1);
    }

    std::array<Sprite, 4> variants;
};

class AnimationView : public SceneView {
public:
    explicit AnimationView(Subject& shown)
        : SceneView(shown, "Animation", "Choose an animation under Motion in the inspector.") {}

    void annotate(int /*pane*/, Overlay& overlay) override {
        const double scale = exportOf(subject.loaded()).scaleForPolygons(subject.loaded());
        if (scale > 1)
            overlay.labelAt({overlay.area.center().x(), overlay.area.bottom() - 14},
                            QString("A blur at game size: raise Cell to %1")
                                .arg(std::ceil(scale * subject.as<Sprite>()->cell - 1e-9)),
                            theme::accent);
    }
};

} // namespace

View* animationView(Subject& subject) {
    return new AnimationView(subject);
}
View* tilingsView(Subject& subject) {
    return new TilingsView(subject);
}
View* compareView(Subject& subject) {
    return new CompareView(subject);
}

} // namespace shotglass
