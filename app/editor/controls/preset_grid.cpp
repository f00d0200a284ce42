#include "app/editor/controls/preset_grid.h"
#include "app/editor/common/theme.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace shotglass {

class PresetGrid::Model : public QAbstractListModel {
public:
    explicit Model(PresetGrid& owner) : QAbstractListModel(&owner), grid(owner) {}
    using QAbstractListModel::beginResetModel;
    using QAbstractListModel::endResetModel;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(grid.rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = *grid.rowAt(index);
        if (role == Qt::DisplayRole)
            return row.path.empty() ? grid.groupOf(row).title : grid.workspace.titleOf(row.path);
        if (role == Qt::ToolTipRole && !row.path.empty())
            return plainTip(qt(grid.workspace.project.shortPath(row.path) + "\n" +
                               grid.workspace.project.loader.document(row.path)["name"].text())
                                .trimmed());
        return {};
    }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() && !grid.rowAt(index)->path.empty()
                   ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled
                   : Qt::ItemIsEnabled;
    }
    QMimeData* mimeData(const QModelIndexList& /*indexes*/) const override {
        auto* data = new QMimeData;
        data->setData(dragType, QByteArray::fromStdString(join(grid.selectedPaths(), std::string(1, '\0'))));
        return data;
    }

private:
    PresetGrid& grid;
};

class PresetGrid::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PresetGrid& owner) : QStyledItemDelegate(&owner), grid(owner) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int across = grid.viewport()->width() - 1;
        if (grid.rowAt(index)->path.empty())
            return {across, option.fontMetrics.height() + 10};
        const int width = across / std::max(1, across / (Thumbnails::side + 8));
        return {width, Thumbnails::side + option.fontMetrics.size(0, caption(option, index, width)).height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Row& row = *grid.rowAt(index);
        const QRect& cell = option.rect;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool lit =
            selected || option.state.testFlag(QStyle::State_MouseOver) || option.state.testFlag(QStyle::State_HasFocus);
        painter->save();
        painter->setPen(lit ? theme::text : theme::dim);
        if (row.path.empty()) {
            icon(grid.folded.contains(grid.groupOf(row).title) && grid.wanted.isEmpty() ? "closed" : "open")
                .paint(painter, QRect(cell.left() + 3, cell.center().y() - 5, 12, 12));
            painter->drawText(
                cell.adjusted(19, 0, 0, 0), Qt::AlignVCenter,
                option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, cell.width() - 22));
        } else {
            painter->drawText(cell.adjusted(0, Thumbnails::side + 7, 0, 0),
                              Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, caption(option, index, cell.width()));
            paintThumbnail(
                *painter,
                QRect(cell.center().x() - Thumbnails::side / 2 + 1, cell.top() + 3, Thumbnails::side, Thumbnails::side),
                row.path, selected);
        }
        painter->restore();
    }

private:
    /// A long name takes several lines, parted between words where it can be.
    static QString caption(const QStyleOptionViewItem& option, const QModelIndex& index, int width) {
        constexpr int mostLines = 4;
        static const QRegularExpression gap("[-_. ]");
        QString rest = index.data().toString();
        const auto elided = [&](Qt::TextElideMode where) {
            return option.fontMetrics.elidedText(rest, where, width - 2);
        };
        QStringList lines;
        while (lines.size() + 1 < mostLines && elided(Qt::ElideRight) != rest) {
            const qsizetype fitting = std::max<qsizetype>(elided(Qt::ElideRight).size(), 1);
            // One letter more, in the room of the ellipsis, often keeps a word whole.
            const qsizetype lastGap = rest.left(fitting + 2).lastIndexOf(gap);
            lines << rest.left(lastGap > 0 ? lastGap : fitting);
            rest.remove(0, lastGap > 0 ? lastGap + 1 : fitting);
        }
        return (lines << elided(Qt::ElideLeft)).join('\n');
    }

    void paintThumbnail(QPainter& painter, const QRect& area, const std::string& path, bool selected) const {
        painter.setRenderHint(QPainter::Antialiasing);
        QPainterPath outline;
        outline.addRoundedRect(area, 6, 6);
        painter.fillPath(outline, QColor(0x0c, 0x0d, 0x13));
        painter.setClipPath(outline);
        painter.drawPixmap(area.topLeft(), grid.workspace.thumbnails.of(path));
        painter.setClipping(false);
        painter.strokePath(outline, selected ? QPen(theme::accent, 2) : QPen(theme::raised, 1));
        if (hasErrors(grid.workspace.load(path)->problems))
            icon("error").paint(&painter, QRect(area.left() + 3, area.top() + 3, 16, 16));
        if (!grid.workspace.project.hasUnsavedWork(path))
            return;
        painter.setPen(QPen(theme::base, 1.5));
        painter.setBrush(theme::accent);
        painter.drawEllipse(QPointF(area.right() - 6, area.top() + 7), 4, 4);
    }

    PresetGrid& grid;
};

PresetGrid::PresetGrid(Workspace& shared) : workspace(shared), list(new Model(*this)) {
    setModel(list);
    setItemDelegate(new Delegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName("Presets");
    connect(&workspace.thumbnails, &Thumbnails::ready, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.project, &Project::changed, viewport(), qOverload<>(&QWidget::update));
}

void PresetGrid::showGroups(std::vector<Group> shown) {
    if (shown == groups)
        return;
    groups = std::move(shown);
    rebuild();
}

void PresetGrid::search(const QString& words) {
    wanted = words.split(' ', Qt::SkipEmptyParts);
    rebuild();
}

void PresetGrid::rebuild() {
    const std::vector<std::string> selected = selectedPaths();
    const int scrolled = verticalScrollBar()->value();
    list->beginResetModel();
    rows.clear();
    for (std::size_t group = 0; group < groups.size(); ++group) {
        rows.push_back({group, ""});
        if (wanted.isEmpty() && folded.contains(groups[group].title))
            continue;
        for (const std::string& path : groups[group].paths) {
            const QString text = wanted.isEmpty() ? ""
                                                  : groups[group].title + " " + qt(fileName(path)) + " " +
                                                        qt(workspace.project.loader.document(path)["name"].text());
            if (std::all_of(wanted.begin(), wanted.end(),
                            [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                rows.push_back({group, path});
        }
        if (!wanted.isEmpty() && rows.back().path.empty())
            rows.pop_back();
    }
    list->endResetModel();
    doItemsLayout();
    selectPaths(selected);
    settled();
    verticalScrollBar()->setValue(scrolled);
}

std::vector<std::string> PresetGrid::selectedPaths() const {
    std::vector<std::string> paths;
    for (const QModelIndex& index : selectedIndexes())
        paths.push_back(rowAt(index)->path);
    return paths;
}

void PresetGrid::selectPaths(const std::vector<std::string>& paths) {
    const PathSet lookup(paths.begin(), paths.end());
    const std::vector<std::string> highlighted = selectedPaths();
    if (lookup == PathSet(highlighted.begin(), highlighted.end()))
        return;
    QItemSelection selection;
    for (int i = 0; i < std::ssize(rows); ++i)
        if (lookup.contains(rows[i].path))
            selection.select(list->index(i), list->index(i));
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

QRect PresetGrid::placeOf(const std::string& path) {
    const QModelIndex index = list->index(static_cast<int>(
        std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.path == path; }) - rows.begin()));
    scrollTo(index);
    return visualRect(index);
}

void PresetGrid::toggle(const QModelIndex& heading) {
    if (const QString title = groupOf(*rowAt(heading)).title; folded.erase(title) == 0)
        folded.insert(title);
    rebuild();
}

void PresetGrid::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (index.isValid() && rowAt(index)->path.empty()) {
        if (event->button() == Qt::LeftButton)
            toggle(index);
        return;
    }
    QListView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        return;
    // The context menu that follows takes the release.
    if (index.isValid() && picked)
        picked();
    settled();
}

// On release, so that dragging a preset to a panel leaves what the panels show as it is.
void PresetGrid::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const Row* row = rowAt(indexAt(event->pos()));
    const bool sweptOver = selectedIndexes().size() > 1 && !row;
    if (event->button() == Qt::LeftButton && (sweptOver || (row && !row->path.empty())) && picked)
        picked();
    settled();
}

void PresetGrid::startDrag(Qt::DropActions actions) {
    QListView::startDrag(actions);
    settled();
}

void PresetGrid::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Space;
    if (const QModelIndex index = currentIndex(); enters && index.isValid() && rowAt(index)->path.empty()) {
        toggle(index);
        return selectionModel()->setCurrentIndex(list->index(index.row()), QItemSelectionModel::NoUpdate);
    }
    const std::vector<std::string> before = selectedPaths();
    QListView::keyPressEvent(event);
    const bool browses = selectionMode() == ExtendedSelection && selectedPaths() != before;
    if ((enters || browses) && picked)
        picked();
    // Arrowing over a heading leaves nothing highlighted, and the cursor must be able to go on from there.
    const QPersistentModelIndex cursor = currentIndex();
    settled();
    selectionModel()->setCurrentIndex(cursor, QItemSelectionModel::NoUpdate);
}

void PresetGrid::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    doItemsLayout();
}

std::vector<std::string> draggedPresets(const QMimeData& data) {
    return data.hasFormat(PresetGrid::dragType) ? split(data.data(PresetGrid::dragType).toStdString(), '\0')
                                                : std::vector<std::string>();
}

} // namespace shotglass
