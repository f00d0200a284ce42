#include "app/editor/controls/preset_button.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/preset_grid.h"
#include "core/base/stock.h"
#include "core/preset/paths.h"
#include <QDropEvent>
#include <QLineEdit>
#include <QPainter>

namespace shotglass {

QString pluralTitle(const std::string& kind) {
    const QString plural = qt(findKind(kind)->plural());
    return plural.left(1).toUpper() + plural.mid(1);
}

PresetButton::PresetButton(Workspace& shared, std::vector<std::string> offeredKinds)
    : workspace(shared), kinds(std::move(offeredKinds)) {
    setProperty("role", "field");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAcceptDrops(true);
    connect(this, &QToolButton::clicked, this, &PresetButton::openPicker);
    connect(&workspace.thumbnails, &Thumbnails::ready, this, qOverload<>(&QWidget::update));
    connect(&workspace.project, &Project::changed, this, qOverload<>(&QWidget::update));
}

void PresetButton::showPreset(const std::string& shown, const QString& otherwise) {
    path = shown;
    placeholder = otherwise;
    update();
}

void PresetButton::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int side = path.empty() ? 0 : height() - 4;
    if (!path.empty())
        painter.drawPixmap(QRect(2, 2, side, side), workspace.thumbnails.of(path));
    shotglass::icon("open").paint(&painter, QRect(width() - 17, height() / 2 - 6, 12, 12));
    painter.setPen(path.empty() ? theme::dim : workspace.load(path)->kind ? theme::text : theme::alarm);
    const QString title = path.empty() ? placeholder
                                       : workspace.titleOf(path) + (isStock(path) ? " (stock)"
                                                                    : workspace.project.hasUnsavedWork(path) ? " •"
                                                                                                             : "");
    const QRect area = rect().adjusted(side + 7, 0, -19, 0);
    painter.drawText(area, Qt::AlignVCenter, fontMetrics().elidedText(title, Qt::ElideRight, area.width()));
}

void PresetButton::openPicker() {
    std::vector<PresetGrid::Group> groups;
    for (const std::string& kind : kinds) {
        if (const auto own = workspace.project.presets(kind); !own.empty())
            groups.push_back({pluralTitle(kind), "", own});
        groups.push_back({"Stock " + pluralTitle(kind).toLower(), "", stockPresets(kind)});
    }
    auto* popup = new QFrame;
    auto* search = new QLineEdit;
    auto* grid = new PresetGrid(workspace);
    search->setPlaceholderText("Search");
    search->setAccessibleName("Search");
    grid->setFixedSize(330, 340);
    grid->showGroups(groups);
    grid->selectPaths({path});
    grid->picked = [=, this] {
        const std::vector<std::string> chosen = grid->selectedPaths();
        popup->close();
        if (!chosen.empty())
            picked(chosen.front());
    };
    connect(search, &QLineEdit::textChanged, grid, &PresetGrid::search);
    connect(search, &QLineEdit::returnPressed, grid, [grid, search] {
        const auto isExact = [&](int row) {
            const std::string& listed = grid->rowAt(grid->model()->index(row, 0))->path;
            return Workspace::titleOf(listed).compare(search->text().trimmed(), Qt::CaseInsensitive) == 0;
        };
        int row = 1;
        while (row < grid->model()->rowCount() && (search->text().trimmed().isEmpty() || !isExact(row)))
            ++row;
        grid->setCurrentIndex(grid->model()->index(row < grid->model()->rowCount() ? row : 1, 0));
        grid->picked();
    });
    auto* layout = new QVBoxLayout(popup);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search);
    layout->addWidget(grid);
    popUp(popup, this);
    search->setFocus();
}

void PresetButton::dragEnterEvent(QDragEnterEvent* event) {
    const std::vector<std::string> dragged = draggedPresets(*event->mimeData());
    event->setAccepted(
        dragged.size() == 1 &&
        std::count(kinds.begin(), kinds.end(), workspace.project.loader.document(dragged[0])["kind"].text()) > 0);
}

void PresetButton::dropEvent(QDropEvent* event) {
    picked(draggedPresets(*event->mimeData()).front());
}

} // namespace shotglass
