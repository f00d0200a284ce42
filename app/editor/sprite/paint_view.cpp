#include "app/editor/sprite/paint_view.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/color_button.h"
#include "app/editor/controls/swatch_grid.h"
#include "app/project/files.h"
#include "core/authoring/png_rewrite.h"
#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>

namespace shotglass {
namespace {

constexpr std::size_t mostMarks = 3000;
constexpr int swatchSide = 13;
constexpr int swatchesAcross = 8;
/// The tools have the keys that they have in Aseprite.
constexpr std::array toolKeys{Qt::Key_B, Qt::Key_E, Qt::Key_G, Qt::Key_I};

} // namespace

PaintView::PaintView(Subject& shown, const QString& name)
    : View(shown, name, "Paint in any tiling. The right button erases; Alt picks a colour."),
      ink(new ColorButton(shown.workspace)), swatches(new SwatchGrid(swatchSide)) {
    auto* group = new QActionGroup(this);
    for (const auto& [iconName, text] :
         {std::pair{"pencil", "Pencil (B)"}, {"eraser", "Eraser (E)"}, {"fill", "Fill (G)"}, {"picker", "Picker (I)"}})
        group->addAction(addButton(iconName, text, [this, chosen = static_cast<Tool>(tools.size())] { tool = chosen; }))
            ->setCheckable(true);
    tools.front()->setChecked(true);
    ink->showColor(white);
    ink->setFixedWidth(76);
    addWidget(ink, "Paint colour");
    swatches->setFixedWidth(swatchesAcross * swatchSide);
    swatches->picked = [this] {
        ink->showColor(ink->ownColors[swatches->chosen]);
        if (tool == Tool::Eraser || tool == Tool::Picker)
            tools.front()->trigger();
    };
    addWidget(swatches, "This picture's commonest colours");
    addToggle("mirror", "Mirror left and right", mirrorsAcross);
    addToggle("mirror-down", "Mirror top and bottom", mirrorsDown);
    addToggle("outline", "Cell outlines", outlines);
    addToggle("breaks", "Mark breaks and spikes", marksBreaks);
}

void PaintView::showPieces(std::vector<Piece> shown, Int2 size, Color tint) {
    pieces = std::move(shown);
    SpriteMesh made{size};
    breaks = {};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        made.add(pieces[i].image, pieces[i].at, pieces[i].offset, tint);
        for (const Tiling tiling : {Tiling::Hexagon, Tiling::Triangle})
            for (const Break& found : findBreaks(pieces[i].image, tiling, pieces[i].offset))
                breaks[static_cast<std::size_t>(tiling)].emplace_back(i, found);
    }
    mesh = std::make_shared<const SpriteMesh>(std::move(made));
    if (hovered && hovered->piece >= pieces.size())
        hovered.reset();
    offerOwnColors();
}

void PaintView::offerOwnColors() {
    constexpr std::size_t mostColors = 256;
    std::unordered_map<std::uint32_t, std::pair<int, Color>> counts;
    for (const SpriteMesh::Cell& cell : mesh->cells)
        ++counts.try_emplace(cell.color.packed(), 0, cell.color).first->second.first;
    std::vector<std::pair<int, Color>> ranked;
    ranked.reserve(counts.size());
    for (const auto& entry : counts)
        ranked.push_back(entry.second);
    std::sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
        return std::pair(a.first, a.second.packed()) > std::pair(b.first, b.second.packed());
    });
    std::vector<Color>& colors = ink->ownColors;
    colors.clear();
    for (std::size_t i = 0; i < std::min(ranked.size(), mostColors); ++i)
        colors.push_back(ranked[i].second);
    // By lightness, so that the swatches in view keep their places while the artist paints.
    const auto inView =
        colors.begin() + std::min<std::ptrdiff_t>(std::ssize(colors), std::ptrdiff_t{2} * swatchesAcross);
    std::sort(colors.begin(), inView, [](Color a, Color b) { return toOklab(a.unit()).x < toOklab(b.unit()).x; });
    const auto inUse = std::find(colors.begin(), inView, ink->color());
    swatches->chosen = inUse == inView ? -1 : static_cast<int>(inUse - colors.begin());
    swatches->showColors({colors.begin(), inView});
    swatches->setFixedHeight((inView - colors.begin() > swatchesAcross ? 2 : 1) * swatchSide);
}

std::vector<PaintView::Spot> PaintView::mirrored(std::vector<Spot> spots) const {
    for (int axis = 0; axis < 2; ++axis) {
        const std::size_t count = (axis == 0 ? mirrorsAcross : mirrorsDown) ? spots.size() : 0;
        for (std::size_t i = 0; i < count; ++i) {
            Spot image = spots[i];
            image.pixel[axis] = pieces[image.piece].image.size()[axis] - 1 - image.pixel[axis];
            spots.push_back(image);
        }
    }
    return spots;
}

std::vector<Pane> PaintView::panes() const {
    Vec2 half(0);
    for (const Tiling tiling : allTilings)
        half = glm::max(half, poseIn(tiling).halfExtent());
    const double pixel = poseIn(Tiling::Square).from.pitch.x;
    // Grown by whole pixels from the squares' own box, so that their edges fall on device pixels.
    const Vec2 squares = poseIn(Tiling::Square).halfExtent();
    const Box box = Box::around(Vec2(0), squares + glm::ceil((half - squares) / pixel) * pixel);
    return {
        {.content = box, .title = "Squares", .pixel = pixel, .margin = 0.02},
        {.content = box, .title = "Hexagons · " + counted(breaks[1].size(), "break"), .pixel = pixel, .margin = 0.02},
        {.content = box, .title = "Triangles · " + counted(breaks[2].size(), "break"), .pixel = pixel, .margin = 0.02}};
}

void PaintView::draw(int pane, DrawList& list) {
    SpriteDraw::Pose pose = poseIn(allTilings[pane]);
    if (outlines)
        pose.outline = Color::hex(0x101018, 170);
    list.add(SpriteDraw{pose});
}

std::array<Vec2, 6> PaintView::polygonOf(const Lattice& lattice, Spot spot) const {
    const Piece& piece = pieces[spot.piece];
    return lattice.polygon(piece.at + spot.pixel, mesh->size, lattice.variant(spot.pixel, piece.offset));
}

void PaintView::annotate(int pane, Overlay& overlay) {
    const SpriteDraw::Pose pose = poseIn(allTilings[pane]);
    overlay.box(Box::around(Vec2(0), pose.halfExtent()), theme::raised);
    const double cell = pose.from.pitch.y * overlay.zoom();
    for (std::size_t i = 0; marksBreaks && i < std::min(breaks[pane].size(), mostMarks); ++i) {
        const auto& [piece, found] = breaks[pane][i];
        const Vec2 from = centreOf(polygonOf(pose.from, {piece, found.a}));
        const Vec2 to = centreOf(polygonOf(pose.from, {piece, found.b}));
        if (found.a == found.b)
            overlay.ellipse(from, Vec2(pose.from.pitch.y * 0.6), theme::alarm);
        for (const auto& [color, width] : {std::pair{theme::base, 0.3}, {theme::alarm, 0.16}})
            if (found.a != found.b)
                overlay.line(from, to, color, std::clamp(cell * width, 1.0, 20 * width));
    }
    if (!hovered)
        return;
    for (const Spot& spot : mirrored({*hovered})) {
        overlay.polygon(polygonOf(pose.from, spot), Qt::black, 3);
        overlay.polygon(polygonOf(pose.from, spot), Qt::white, 1.2);
    }
}

std::optional<PaintView::Spot> PaintView::spotAt(int pane, Vec2 point) const {
    const Lattice lattice = poseIn(allTilings[pane]).from;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (const auto pixel = lattice.pixelAt(point, mesh->size, pieces[i].offset - pieces[i].at);
            pixel && pieces[i].image.contains(*pixel - pieces[i].at))
            return Spot{i, *pixel - pieces[i].at};
    return std::nullopt;
}

void PaintView::hover(const std::optional<Pointer>& pointer) {
    const std::optional<Spot> spot = pointer ? spotAt(pointer->pane, pointer->at) : std::nullopt;
    if (hovered == spot)
        return;
    hovered = spot;
    Q_EMIT changed();
}

bool PaintView::key(const QKeyEvent& event, bool down) {
    const auto* const found = std::find(toolKeys.begin(), toolKeys.end(), event.key());
    if (down && found != toolKeys.end())
        tools[found - toolKeys.begin()]->trigger();
    return found != toolKeys.end();
}

std::vector<PaintView::Spot> PaintView::region(Spot start) const {
    const Image& image = pieces[start.piece].image;
    const Color wanted = image.at(start.pixel.x, start.pixel.y);
    Raster<char> reached(image.size());
    std::vector<Spot> found{start};
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const Int2 step : {Int2(1, 0), Int2(-1, 0), Int2(0, 1), Int2(0, -1)}) {
            const Int2 to = found[next].pixel + step;
            if (!image.contains(to) || reached.at(to.x, to.y) != 0)
                continue;
            reached.at(to.x, to.y) = 1;
            if (image.at(to.x, to.y) == wanted || (wanted.a == 0 && image.at(to.x, to.y).a == 0))
                found.push_back({start.piece, to});
        }
    return found;
}

void PaintView::press(const Pointer& pointer) {
    Q_EMIT playRequested(false);
    lastPoint = pointer.at;
    const std::optional<Spot> spot = spotAt(pointer.pane, pointer.at);
    if (tool != Tool::Fill || QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier))
        drag(pointer);
    else if (spot)
        paint(mirrored(region(*spot)), pointer.button == Qt::RightButton ? Color{} : ink->color(), pointer.gesture);
}

void PaintView::drag(const Pointer& pointer) {
    const Vec2 from = std::exchange(lastPoint, pointer.at);
    const int steps = static_cast<int>(std::min(
                          glm::distance(from, pointer.at) / poseIn(Tiling::Triangle).from.pitch.x * 3, 4000.0)) +
                      1;
    std::vector<Spot> spots;
    for (int i = 1; i <= steps; ++i)
        if (const auto spot = spotAt(pointer.pane, glm::mix(from, pointer.at, 1.0 * i / steps)))
            spots.push_back(*spot);
    if (spots.empty())
        return;
    if (tool == Tool::Picker || QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier))
        ink->showColor(pieces[spots.back().piece].image.at(spots.back().pixel.x, spots.back().pixel.y));
    else if (tool != Tool::Fill)
        paint(mirrored(spots), tool == Tool::Eraser || pointer.button == Qt::RightButton ? Color{} : ink->color(),
              pointer.gesture);
}

void PaintView::paint(const std::vector<Spot>& spots, Color color, int gesture) {
    const auto changes = [&](const Spot& spot) {
        const Color old = pieces[spot.piece].image.at(spot.pixel.x, spot.pixel.y);
        return old != color && (old.a > 0 || color.a > 0);
    };
    if (std::none_of(spots.begin(), spots.end(), changes))
        return;
    std::map<int, std::vector<Int2>> pixelsByPage;
    for (const Spot& spot : spots)
        pixelsByPage[pieces[spot.piece].page].push_back(pieces[spot.piece].corner + spot.pixel);
    for (const auto& [page, pixels] : pixelsByPage)
        paintPage(page, pixels, onSheet(color), gesture);
}

void PaintView::paintPage(int page, const std::vector<Int2>& pixels, Color color, int gesture) {
    const std::optional<Color> held = paintableColor(page, color, gesture);
    if (!held)
        return;
    // It may just have become a copy.
    const std::string file = subject.target(pointerOfPage(page));
    subject.workspace.edit(
        "Paint " + fileName(file), [&](Draft& draft) { draft.paint(file, pixels, *held); }, gesture);
    subject.workspace.select({subject.path()});
}

std::optional<Color> PaintView::paintableColor(int page, Color color, int gesture) {
    const std::optional<Sheet> sheet = sheetOf(page);
    if (!sheet)
        return std::nullopt;
    const std::string file = subject.target(pointerOfPage(page));
    if (!sheet->picture || isStock(file)) {
        adoptCopy(page, gesture);
        return subject.target(pointerOfPage(page)) != file ? std::optional(color) : std::nullopt;
    }
    const QString name = qt(fileName(file));
    if (!sheet->picture->rewritable || !sheet->isPlain) {
        askToCopy(page, QString("Shotglass cannot save changes into %1.").arg(name));
        return std::nullopt;
    }
    const std::optional<Color> held = colorInPng(readIfPossible(file).value_or(""), *sheet->picture->first(), color);
    if (!held)
        askToCopy(page, QString("%1 is indexed or grey, and has no room for %2.")
                            .arg(name, color.a == 0 ? "transparency" : qt(color.text())));
    return held;
}

/// A stray click must not cut a preset off from the file that its artist goes on editing.
void PaintView::askToCopy(int page, const QString& reason) {
    if (std::exchange(isAsking, true))
        return;
    QTimer::singleShot(0, this, [=, this, asked = subject.path()] {
        auto* box = new QMessageBox(QMessageBox::NoIcon, "Paint on a Copy?", "", QMessageBox::Cancel,
                                    QApplication::activeWindow());
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        box->setText(reason + "\n\nYou can paint on a PNG copy in full colour, but the " + qt(subject.kind().name) +
                     " will then no longer follow that file.");
        const QPushButton* copy = box->addButton("Paint on a Copy", QMessageBox::AcceptRole);
        box->setDefaultButton(QMessageBox::Cancel);
        connect(box, &QDialog::finished, this, [=, this] {
            isAsking = false;
            if (box->clickedButton() == copy && subject.path() == asked && sheetOf(page))
                adoptCopy(page, 0);
        });
        box->open();
    });
}

void PaintView::adoptSheet(int page, Image sheet, int gesture, const Subject::Change& alsoChange) {
    const std::string pointer = pointerOfPage(page);
    if (!subject.value(pointer).isNull() && hasErrors(subject.loaded().problems))
        return Q_EMIT subject.workspace.complained("Mend the preset's problems before painting on it.");
    subject.select({subject.path()});
    const bool done = subject.edit(
        "Paint " + presetName(subject.path()),
        [&](Draft& draft, const std::string& path) {
            const std::string file = draft.freePath(folderOf(path), presetName(path), ".png");
            draft.put(file, Content::painted(std::move(sheet)));
            draft.refer(path, pointer, file);
            if (alsoChange)
                alsoChange(draft, path);
        },
        gesture);
    if (done)
        Q_EMIT subject.workspace.said("The source cannot be written back as it is, so you are painting on the copy " +
                                      qt(fileName(subject.target(pointer))));
}

} // namespace shotglass
