// Where the window and its docks are.
#include "app/editor/window/main_window.h"
#include <QScreen>
#include <QSettings>

namespace shotglass {

void MainWindow::placeOnScreen() {
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1920, 1080);
    // The screen may have shrunk or been scaled up since. The title bar and the frame need room too.
    const QRect room = screen()->availableGeometry();
    const QSize largest = room.size() - QSize(4, 40);
    if (isMaximized() || isFullScreen() || (size().boundedTo(largest) == size() && room.contains(geometry())))
        return;
    resize(size().boundedTo(largest));
    move(std::clamp(x(), room.left(), room.left() + std::max(0, largest.width() - width())),
         std::clamp(y(), room.top(), room.top() + std::max(0, largest.height() - height())));
}

void MainWindow::enlarge(Panel* panel) {
    if (!layoutBeforeEnlarging.isEmpty()) {
        restoreState(std::exchange(layoutBeforeEnlarging, {}));
        enlarged->raise();
        enlarged->viewport->setFocus();
        lastUsed = enlarged;
        return;
    }
    enlarged = panel;
    layoutBeforeEnlarging = saveState();
    const int shelf = library->width();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        if (dock != panel && dock != library && !dock->isFloating())
            dock->hide();
    resizeDocks({library, panel}, {shelf, width() - shelf}, Qt::Horizontal);
    panel->viewport->setFocus();
}

void MainWindow::resetLayout() {
    layoutBeforeEnlarging.clear();
    Panel* arena = panels.back();
    std::vector<QDockWidget*> docks{library, problems};
    docks.insert(docks.end(), panels.begin(), panels.end());
    for (QDockWidget* dock : docks) {
        if (dock->parent())
            removeDockWidget(dock);
        dock->setFloating(false);
    }
    addDockWidget(Qt::LeftDockWidgetArea, library);
    splitDockWidget(library, panels.front(), Qt::Horizontal);
    splitDockWidget(panels.front(), arena, Qt::Horizontal);
    splitDockWidget(arena, problems, Qt::Vertical);
    for (std::size_t i = 1; i + 1 < panels.size(); ++i)
        tabifyDockWidget(panels[i - 1], panels[i]);
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        dock->show();
    panels.front()->raise();
    const int shelf = width() < 1600 ? 192 : 254;
    const int stage = (width() - shelf) * (width() < 1500 ? 33 : 39) / 100;
    resizeDocks({library, panels.front(), arena}, {shelf, width() - shelf - stage, stage}, Qt::Horizontal);
    resizeDocks({arena, problems}, {height(), 1}, Qt::Vertical);
    makeRoomForProblems();
}

/// The dock starts as one line. It never shrinks by itself, or the arena would jump as a warning comes and goes.
void MainWindow::makeRoomForProblems() {
    if (const int wanted = height() / 5; !problems->isClear() && problems->height() < wanted)
        resizeDocks({problems}, {wanted}, Qt::Vertical);
}

} // namespace shotglass
