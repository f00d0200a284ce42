#include "app/editor/window/dock_layout.h"
#include <QScreen>
#include <QSettings>

namespace shotglass {

DockLayout::DockLayout(QMainWindow& arranged, Panels& allPanels, QDockWidget& libraryDock, ProblemsDock& problemsDock)
    : window(arranged), panels(allPanels), library(libraryDock), problems(problemsDock) {
    window.setDockNestingEnabled(true);
    window.setAnimated(false);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    QObject::connect(
        &problems, &QDockWidget::windowTitleChanged, &problems, [this] { makeRoomForProblems(); },
        Qt::QueuedConnection);
}

void DockLayout::placeWindow() {
    if (!window.restoreGeometry(QSettings().value("geometry").toByteArray()))
        window.resize(1920, 1080);
    // The screen may have shrunk or been scaled up since. The title bar and the frame need room too.
    const QRect room = window.screen()->availableGeometry();
    const QSize size = window.size().boundedTo(room.size() - QSize(4, 40));
    if (window.isMaximized() || window.isFullScreen() || (size == window.size() && room.contains(window.geometry())))
        return;
    window.resize(size);
    const QSize spare = (room.size() - QSize(4, 40) - window.size()).expandedTo({0, 0});
    window.move(std::clamp(window.x(), room.left(), room.left() + spare.width()),
                std::clamp(window.y(), room.top(), room.top() + spare.height()));
}

void DockLayout::reset() {
    beforeEnlarging.clear();
    Panel* first = panels.all().front();
    Panel* arena = &panels.arena();
    std::vector<QDockWidget*> docks{&library, &problems};
    docks.insert(docks.end(), panels.all().begin(), panels.all().end());
    for (QDockWidget* dock : docks) {
        if (dock->parent())
            window.removeDockWidget(dock);
        dock->setFloating(false);
    }
    window.addDockWidget(Qt::LeftDockWidgetArea, &library);
    window.splitDockWidget(&library, first, Qt::Horizontal);
    window.splitDockWidget(first, arena, Qt::Horizontal);
    window.splitDockWidget(arena, &problems, Qt::Vertical);
    for (Panel* panel : panels.all())
        if (panel != first && panel != arena)
            window.tabifyDockWidget(first, panel);
    for (QDockWidget* dock : window.findChildren<QDockWidget*>())
        dock->show();
    first->raise();
    const int libraryWidth = window.width() < 1600 ? 192 : 254;
    const int rest = window.width() - libraryWidth;
    const int arenaWidth = rest * (window.width() < 1500 ? 33 : 39) / 100;
    window.resizeDocks({&library, first, arena}, {libraryWidth, rest - arenaWidth, arenaWidth}, Qt::Horizontal);
    window.resizeDocks({arena, &problems}, {window.height(), 1}, Qt::Vertical);
    makeRoomForProblems();
}

void DockLayout::restore() {
    window.restoreState(QSettings().value("layout").toByteArray());
}

void DockLayout::remember() const {
    QSettings().setValue("geometry", window.saveGeometry());
    QSettings().setValue("layout", beforeEnlarging.isEmpty() ? window.saveState() : beforeEnlarging);
}

void DockLayout::toggleEnlarged() {
    Panel& panel = panels.active();
    if (beforeEnlarging.isEmpty()) {
        beforeEnlarging = window.saveState();
        const int libraryWidth = library.width();
        for (QDockWidget* dock : window.findChildren<QDockWidget*>())
            if (dock != &panel && dock != &library && !dock->isFloating())
                dock->hide();
        window.resizeDocks({&library, &panel}, {libraryWidth, window.width() - libraryWidth}, Qt::Horizontal);
    } else {
        window.restoreState(std::exchange(beforeEnlarging, {}));
    }
    panels.bringToFront(panel);
}

void DockLayout::toggleFloating() {
    Panel& panel = panels.active();
    panel.setFloating(!panel.isFloating());
    if (panel.isFloating())
        panel.move(panel.pos() + QPoint(40, -30));
    panels.turnTo(panel);
}

/// The dock starts as one line. It never shrinks by itself, or the arena would jump as a warning comes and goes.
void DockLayout::makeRoomForProblems() {
    if (const int wanted = window.height() / 5; !problems.isClear() && problems.height() < wanted)
        window.resizeDocks({&problems}, {wanted}, Qt::Vertical);
}

} // namespace shotglass
