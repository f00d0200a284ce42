#include "app/editor/sheet/sheet_view.h"
#include "core/authoring/sheets/proposal.h"
#include <QGuiApplication>

namespace shotglass {
namespace {

class FramesView : public SheetView {
public:
    explicit FramesView(Subject& shown)
        : SheetView(shown, "Click a cell to show it. Drag across several, or Shift-click, to play them.") {
        addButton("", "Whole Image", [this] {
            Flipbook uncut;
            uncut.colorKey = sheet().colorKey;
            uncut.play = sheet().image->frames.size() > 1 || sheet().image->cells.size() > 1;
            setFields("Use the whole image", cuttingFields(uncut));
        })->setToolTip("Take the image as one picture, with no grid");
    }

    void drag(const Pointer& pointer) override {
        if (const std::optional<int> cell = cellAt(pointer); cell && anchor)
            chooseRun(*anchor, *cell, pointer.gesture);
    }
    void release(Qt::MouseButton /*button*/) override { anchor.reset(); }

private:
    const Flipbook& sheet() const override { return *static_cast<const Flipbook*>(subject.loaded().preset.get()); }
    bool followsGrid() const override { return !sheet().image || !sheet().isPacked(); }

    std::vector<Cell> listCells() const override {
        std::vector<Cell> all;
        for (int i = 0; i < std::min(sheet().frameCount(), mostCells); ++i) {
            const PackedCell cell = sheet().cellOf(i);
            const Vec2 corner = pageCorner(sheet().pageOf(i)) + Vec2(cell.at);
            all.push_back({{corner, corner + Vec2(cell.sizeOnSheet())}, QString::number(i)});
        }
        for (const Flipbook::Shown& shown : sheet().timeline())
            if (shown.frame < std::ssize(all))
                all[shown.frame].isChosen = true;
        return all;
    }

    void pick(int cell, const Pointer& pointer) override {
        anchor = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? sheet().frame : cell;
        chooseRun(*anchor, cell, pointer.gesture);
    }

    void chooseRun(int from, int to, int gesture) {
        const bool plays = from != to;
        const Value run = Value::object({{fieldOf(&Flipbook::frame).key, std::min(from, to)},
                                         {fieldOf(&Flipbook::play).key, plays},
                                         {fieldOf(&Flipbook::playedCount).key, plays ? std::abs(to - from) + 1 : 0},
                                         {fieldOf(&Flipbook::tag).key, ""}});
        setFields("Pick frames", run, gesture);
        if (plays)
            Q_EMIT playRequested(true);
    }

    std::optional<int> anchor;
};

} // namespace

View* framesView(Subject& subject) {
    return new FramesView(subject);
}

} // namespace shotglass
