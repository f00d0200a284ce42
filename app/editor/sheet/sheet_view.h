#pragma once
#include "app/editor/view/view.h"
#include "core/sheet/sheet_grid.h"

namespace shotglass {

/// A preset's image with its grid laid over it, beside what the preset makes of it.
class SheetView : public SceneView {
public:
    SheetView(Subject& shown, const QString& help);

    void refresh(bool isAnotherPreset) override;
    std::vector<Pane> panes() const override;
    void draw(int pane, DrawList& list) override;
    void annotate(int pane, Overlay& overlay) override;
    std::vector<Handle> handles(int pane) override;
    void press(const Pointer& pointer) override;
    void hover(const std::optional<Pointer>& pointer) override;

protected:
    struct Cell {
        Box box; ///< In the sheet's pane.
        QString label;
        bool isChosen = false;
    };

    /// The grid of the whole preset, never of its reduced preview.
    virtual const SheetGrid& sheet() const = 0;
    /// The cells to outline; no more than `mostCells`.
    virtual std::vector<Cell> listCells() const = 0;
    /// Whether the cells are those of the grid, and not placed one by one.
    virtual bool followsGrid() const = 0;
    virtual void pick(int /*cell*/, const Pointer& /*pointer*/) {}

    /// The frames of an animated file lie side by side as pages.
    Vec2 pageCorner(int page) const;
    std::optional<int> cellAt(const Pointer& pointer) const;
    void setFields(const std::string& label, const Value& fields, int gesture = 0);

    static constexpr int mostCells = limits::frames;

private:
    Int2 pageSize() const { return sheet().image->first()->size(); }
    int pageColumns() const;
    void keyPages();
    void guessGrid();
    void pickKey(Vec2 at);

    std::vector<Cell> cells;
    std::vector<ImagePtr> pages;
    std::pair<PicturePtr, std::optional<Color>> pagesSource;
    std::optional<int> hovered;
    bool picksKey = false;
    QAction* keyTool;
};

/// For a preset that is a Flipbook: a click picks a frame, and a drag a run of them.
View* framesView(Subject& subject);

} // namespace shotglass
