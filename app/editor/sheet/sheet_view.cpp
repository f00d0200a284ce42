#include "app/editor/sheet/sheet_view.h"
#include "app/editor/common/theme.h"
#include "app/editor/common/waiting.h"
#include "core/authoring/sheets/proposal.h"
#include <QApplication>

namespace shotglass {

SheetView::SheetView(Subject& shown, const QString& help) : SceneView(shown, "Sheet", help) {
    addButton("", "Guess Grid", [this] { guessGrid(); })->setToolTip("Find the cells from the gaps between them");
    keyTool = addToggle("picker", "Pick the colour that counts as transparent", picksKey);
}

void SheetView::refresh(bool isAnotherPreset) {
    SceneView::refresh(isAnotherPreset);
    cells = sheet().image ? listCells() : std::vector<Cell>();
    hovered.reset();
    if (const auto source = std::pair(sheet().image, sheet().colorKey); source != pagesSource) {
        pagesSource = source;
        keyPages();
    }
    for (QAction* tool : tools)
        tool->setEnabled(sheet().image != nullptr);
}

void SheetView::keyPages() {
    constexpr std::size_t mostPixels = 2048UL * 2048;
    constexpr std::size_t mostPages = 256;
    pages.clear();
    std::size_t pixels = 0;
    for (std::size_t i = 0; sheet().image && i < std::min(sheet().image->frames.size(), mostPages); ++i) {
        const Image& page = *sheet().image->frames[i].image;
        pages.push_back(
            std::make_shared<const Image>(sheet().keyed(page.pixels.size() > mostPixels ? coarser(page) : page)));
        pixels += page.pixels.size();
        if (pixels > mostPixels)
            break;
    }
}

int SheetView::pageColumns() const {
    const double count = static_cast<double>(sheet().image->frames.size());
    return static_cast<int>(std::clamp(std::ceil(std::sqrt(count * pageSize().y / pageSize().x)), 1.0, count));
}

Vec2 SheetView::pageCorner(int page) const {
    return Int2(page % pageColumns(), page / pageColumns()) * (pageSize() + glm::max(pageSize() / 16, 1));
}

std::vector<Pane> SheetView::panes() const {
    if (!sheet().image)
        return {{.content = scene->bounds(), .margin = 0.3}};
    const int last = static_cast<int>(sheet().image->frames.size()) - 1;
    const Box all{Vec2(0), Vec2(pageCorner(pageColumns() - 1).x, pageCorner(last).y) + Vec2(pageSize())};
    const QString size = qt(sizeInWords(pageSize())).replace('x', " × ");
    return {{.content = all, .title = size + " · " + counted(cells.size(), "cell"), .pixel = 1, .takesPalette = false},
            {.content = scene->bounds(), .title = "Result", .margin = 0.15}};
}

void SheetView::draw(int pane, DrawList& list) {
    if (pane == 1 || !sheet().image)
        return SceneView::draw(pane, list);
    for (int i = 0; i < std::ssize(pages); ++i)
        list.add(ImageDraw{pages[i], {pageCorner(i), pageCorner(i) + Vec2(pageSize())}, list.camera.zoom < 1});
}

void SheetView::annotate(int pane, Overlay& overlay) {
    if (!sheet().image)
        return overlay.labelAt({overlay.area.center().x(), overlay.area.top() + 30},
                               "There is no image to cut.\nChoose or drop one in the inspector.", theme::text);
    if (pane == 1)
        return;
    overlay.box({Vec2(0), Vec2(pageSize())}, theme::raised);
    for (const Cell& cell : cells)
        if (cell.box.size().x * overlay.zoom() >= 4)
            overlay.box(cell.box, QColor(150, 200, 255, 130));
    for (const Cell& cell : cells) {
        if (cell.isChosen)
            overlay.box(cell.box, theme::accent, 2);
        if (std::min(cell.box.size().x, cell.box.size().y) * overlay.zoom() >= 44)
            overlay.label({cell.box.low.x, cell.box.high.y}, cell.label, {13, -11});
    }
    if (hovered)
        overlay.box(cells[*hovered].box, Qt::white, 1.5);
}

std::vector<Handle> SheetView::handles(int pane) {
    if (pane == 1 || !sheet().image || !followsGrid() || picksKey)
        return {};
    const Int2 margin = sheet().gridMargin;
    const Int2 cell = sheet().cellSize(pageSize());
    const Int2 counts = sheet().cellCounts(pageSize());
    const auto setting = [this](const std::string& pointer, Int2 origin, int least, Int2 most) {
        return [=, this](Vec2 to, int gesture) {
            subject.set(pointer, glm::clamp(Int2(glm::round(to)) - origin, Int2(least), glm::max(most, least)),
                        gesture);
        };
    };
    const std::string grid = pointerTo(&SheetGrid::grid);
    const Int2 largest =
        glm::min(pageSize() - margin, static_cast<int>(subject.kind().root.member(grid.substr(1))->spec.max));
    std::vector<Handle> all{{.at = margin + cell,
                             .hint = "Drag this to set the size of a cell.",
                             .drag = setting(grid, margin, 1, largest),
                             .pointer = grid}};
    if (sheet().grid == Int2(0))
        return all;
    all.push_back({.at = margin,
                   .hint = "Drag this to set the margin around the cells.",
                   .drag = setting(pointerTo(&SheetGrid::gridMargin), Int2(0), 0, pageSize() - cell),
                   .minor = true,
                   .pointer = pointerTo(&SheetGrid::gridMargin)});
    // On the far corner of the next cell, where it cannot hide the first handle.
    const Int2 next = glm::min(counts - 1, 1);
    if (next != Int2(0))
        all.push_back({.at = margin + cell + next * (cell + sheet().gridSpacing),
                       .hint = "Drag this to set the spacing between the cells.",
                       .drag = setting(pointerTo(&SheetGrid::gridSpacing), margin + cell + next * cell, 0,
                                       next * (pageSize() - margin - 2 * cell)),
                       .minor = true,
                       .pointer = pointerTo(&SheetGrid::gridSpacing)});
    return all;
}

std::optional<int> SheetView::cellAt(const Pointer& pointer) const {
    const auto found = std::ranges::find_if(cells, [&](const Cell& cell) { return cell.box.contains(pointer.at); });
    if (pointer.pane != 0 || found == cells.end())
        return std::nullopt;
    return static_cast<int>(found - cells.begin());
}

void SheetView::press(const Pointer& pointer) {
    if (picksKey && pointer.pane == 0)
        pickKey(pointer.at);
    else if (const std::optional<int> cell = cellAt(pointer))
        pick(*cell, pointer);
}

void SheetView::hover(const std::optional<Pointer>& pointer) {
    const std::optional<int> cell = pointer && !picksKey ? cellAt(*pointer) : std::nullopt;
    if (std::exchange(hovered, cell) != cell)
        Q_EMIT changed();
}

void SheetView::setFields(const std::string& label, const Value& fields, int gesture) {
    subject.edit(
        label, [&](Draft& draft, const std::string& path) { draft.setAll(path, "", fields); }, gesture);
}

void SheetView::guessGrid() {
    const Proposal proposal =
        waitFor(QApplication::activeWindow(), "Looking for a grid…",
                [kind = subject.kind().name, image = sheet().image] { return proposalFor(kind, image); });
    setFields("Guess the grid", proposal.fields);
    Q_EMIT subject.workspace.said(proposal.summary.empty()
                                      ? "No gaps between cells were found. Drag the corner's handle to cut the image."
                                      : "Guessed: " + qt(proposal.summary) + ".");
}

void SheetView::pickKey(Vec2 at) {
    for (int i = 0; i < std::ssize(pages); ++i) {
        const Image& page = *sheet().image->frames[i].image;
        const Int2 pixel = glm::floor(at - pageCorner(i));
        if (!page.contains(pixel))
            continue;
        const Color color = page.at(pixel.x, pixel.y);
        subject.set(pointerTo(&SheetGrid::colorKey), color.a > 0 ? Value(color.opaque().text()) : Value());
        return keyTool->setChecked(false);
    }
}

} // namespace shotglass
