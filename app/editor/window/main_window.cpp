#include "app/editor/window/main_window.h"
#include "app/editor/common/theme.h"
#include "app/editor/effects/effects.h"
#include "app/editor/window/application.h"
#include "app/editor/window/exporting.h"
#include "app/editor/window/menus.h"
#include "app/editor/window/start_mark.h"
#include "app/project/opengl.h"
#include "core/arena/replay/replay.h"
#include <QCloseEvent>
#include <QMessageBox>

namespace shotglass {

MainWindow::MainWindow() : workspace(effectEditors()), recovery(workspace.project, dataFolder() + "/recovery") {
    auto* statusLine = new StatusLine(workspace);
    setStatusBar(statusLine);
    auto* menus = new Menus(*this, workspace, panels);
    menus->addFileMenu(session, importer, *library->newMenu, *statusLine);
    menus->addEditMenu(*library);
    menus->addViewAndArenaMenus();
    menus->addWindowMenu(docks, {library->toggleViewAction(), problems->toggleViewAction()});
    menus->addHelpMenu();
    setMenuBar(menus);
    addToolBar(&questions);
    questions.hide();
    docks.placeWindow();
    docks.reset();

    connect(&workspace, &Workspace::showRequested, this, &MainWindow::showPresets);
    connect(&workspace, &Workspace::exportRequested, this,
            [this](const std::vector<std::string>& paths, std::optional<TickRange> ticks) {
                askForExport(workspace, this, paths, {}, ticks);
            });
    connect(qobject_cast<Application*>(qApp), &Application::failed, this, [this](const QString& explanation) {
        Q_EMIT workspace.complained("That did not work: " + explanation + ". Your edits are still open.");
    });
    connect(&workspace.project, &Project::changed, this, [this] {
        setWindowTitle(qt(fileName(workspace.project.root())).replace("[*]", "[*][*]") + "[*] – Shotglass");
        setWindowModified(!workspace.project.modified().empty());
    });
    connect(&panels.arena(), &QDockWidget::visibilityChanged, statusLine, &StatusLine::clearMeter);
    connect(panels.arena().tabs, &QTabBar::currentChanged, statusLine, &StatusLine::clearMeter);
}

MainWindow::~MainWindow() {
    qApp->disconnect(this);
    // Qt would delete these after the workspace, which they use.
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (child->isWindow() && !qobject_cast<QDockWidget*>(child))
            delete child;
    delete menuBar();
    delete library;
    delete problems;
    workspace.project.disconnect();
}

void MainWindow::showPresets(const std::vector<std::string>& paths, const std::string& pointer) {
    if (paths.empty())
        return;
    const LoadedPtr first = workspace.load(paths.front());
    if (first->kind && first->kind->name == Replay::kind)
        return panels.playReplay(paths.front());
    if (first->kind && panels.forKind(first->kind->name))
        return panels.show(paths, pointer);
    workspace.select(paths);
    if (first->kind)
        session.showSettings();
    else
        Q_EMIT workspace.complained(qt(first->problems.front().text()));
}

bool MainWindow::focusNextPrevChild(bool next) {
    // Qt takes a panel behind a tab for visible, and would stop at its controls.
    const auto hidesFocus = [this](const Panel* panel) {
        return !panel->isAwake() && panel->isAncestorOf(focusWidget());
    };
    while (QMainWindow::focusNextPrevChild(next))
        if (!isVisible() || std::ranges::none_of(panels.all(), hidesFocus))
            return true;
    return false;
}

bool MainWindow::event(QEvent* event) {
    // Restored any earlier, the docks would not get their widths.
    if (event->type() == QEvent::Show && !std::exchange(hasBeenShown, true)) {
        docks.restore();
        questions.refresh();
        panels.active().viewport->setFocus();
    }
    if (event->type() != QEvent::StatusTip)
        return QMainWindow::event(event);
    Q_EMIT workspace.hinted(static_cast<QStatusTipEvent*>(event)->tip());
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(session.close());
    if (event->isAccepted())
        docks.remember();
}

int runEditor(const std::string& path) {
    applyTheme();
    if (!hasOpenGl33()) {
        qWarning("%s", noOpenGlMessage);
        QMessageBox::critical(nullptr, "Shotglass", noOpenGlMessage);
        return 1;
    }
    StartMark starting(dataFolder());
    MainWindow window;
    if (starting.lastStartFailed())
        window.questions.startWithoutPreviews();
    window.session.openPath(path);
    window.show();
    starting.clearOnceSettled();
    return QApplication::exec();
}

} // namespace shotglass
