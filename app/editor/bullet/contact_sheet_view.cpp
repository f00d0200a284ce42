#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/bullet/variations.h"
#include "app/editor/common/theme.h"
#include "core/bullet/bullet_draw.h"

namespace shotglass {
namespace {

class ContactSheetView : public View {
public:
    explicit ContactSheetView(Subject& shown) : View(shown, "Contact sheet", "Click a bullet to apply it.") {
        addChoice("Vary", {"shape × ramp", "shape × hue", "ramp × hue"}, axes);
    }

    void refresh(bool isAnotherPreset) override {
        // A click may take the project's last use of a shape away, and its column must not go with it.
        const BulletVariants before = std::exchange(shapes, shapeVariations(subject.workspace));
        if (!isAnotherPreset && before.size() > shapes.size())
            shapes = before;
        offersOwnColors = subject.as<Bullet>()->keepsColors() || (offersOwnColors && !isAnotherPreset);
        BulletVariants ramps = rampVariations(subject.workspace);
        if (offersOwnColors)
            ramps.insert(ramps.begin(), ownColorsVariation());
        columns = axes == 2 ? ramps : shapes;
        rows = axes == 0 ? ramps : hueVariations();
        drawn.reset();
    }
    std::vector<Pane> panes() const override { return {{.content = {Vec2(0), Vec2(count()) * pitch}, .margin = 0.03}}; }

    void draw(int /*pane*/, DrawList& list) override {
        if (!drawn)
            drawn = drawCells();
        list.add(*drawn);
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        if (isCell(current))
            overlay.box(boxOfCell(current), theme::text, 1);
        if (!isCell(hovered))
            return;
        overlay.box(boxOfCell(hovered), theme::accent, 1.5);
        overlay.label((Vec2(hovered) + Vec2(0.5, 0)) * pitch, qt(nameOf(hovered)), {0, -10});
    }

    void hover(const std::optional<Pointer>& pointer) override {
        const Int2 cell = pointer ? cellAt(*pointer) : Int2(-1);
        if (hovered == cell)
            return;
        hovered = cell;
        Q_EMIT changed();
    }

    void press(const Pointer& pointer) override {
        const Int2 cell = cellAt(pointer);
        if (!isCell(cell) || pointer.button != Qt::LeftButton)
            return;
        subject.edit("Apply " + nameOf(cell), [&](Draft& draft, const std::string& path) {
            columns[cell.x].apply(draft, path);
            rows[cell.y].apply(draft, path);
        });
    }

private:
    static constexpr double pitch = 48;
    static Int2 cellAt(const Pointer& pointer) { return glm::floor(pointer.at / pitch); }
    Int2 count() const { return {columns.size(), rows.size()}; }
    bool isCell(Int2 cell) const { return cell == glm::clamp(cell, Int2(0), count() - 1); }
    std::string nameOf(Int2 cell) const { return columns[cell.x].name + ", " + rows[cell.y].name; }

    static Box boxOfCell(Int2 cell) { return {Vec2(cell) * pitch, Vec2(cell + 1) * pitch}; }
    static bool looksTheSame(const Bullet& a, const Bullet& b) {
        return a.reel()->frames.front().shape == b.reel()->frames.front().shape && a.hue == b.hue &&
               a.keepsColors() == b.keepsColors() && (a.keepsColors() || *a.ramp->baked() == *b.ramp->baked());
    }

    /// Draws each variation, and notes which of them the bullet is now.
    BulletDraw drawCells() {
        const Bullet present = stillFitting(*subject.as<Bullet>(), pitch);
        current = Int2(-1);
        BulletDraw batch;
        for (int y = 0; y < count().y; ++y)
            for (int x = 0; x < count().x; ++x) {
                Bullet bullet = *subject.as<Bullet>();
                columns[x].preview(bullet);
                rows[y].preview(bullet);
                const Bullet still = stillFitting(std::move(bullet), pitch);
                batch.addUpright(still, (Vec2(x, y) + 0.5) * pitch);
                if (!isCell(current) && looksTheSame(still, present))
                    current = {x, y};
            }
        return batch;
    }

    int axes = 0;
    std::optional<BulletDraw> drawn;
    BulletVariants shapes;
    BulletVariants columns;
    BulletVariants rows;
    bool offersOwnColors = false;
    Int2 current{-1};
    Int2 hovered{-1};
};

} // namespace

View* contactSheetView(Subject& subject) {
    return new ContactSheetView(subject);
}

} // namespace shotglass
