#include "app/editor/window/main_window.h"
#include "app/editor/common/theme.h"
#include "app/editor/effects/effects.h"
#include "app/editor/window/application.h"
#include "app/editor/window/exporting.h"
#include "app/editor/window/start_mark.h"
#include "app/project/files.h"
#include "app/project/opengl.h"
#include "core/arena/replay/replay.h"
#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace shotglass {
namespace {

std::string dataFolder() {
    return utf8(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

/// Reports each widget that is clicked, and each tab bar that the wheel or a key may have turned.
class InputWatcher : public QObject {
public:
    InputWatcher(QObject* owner, std::function<void(QWidget*)> told) : QObject(owner), report(std::move(told)) {
        qApp->installEventFilter(this);
    }

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool mayTurnTab = event->type() == QEvent::Wheel || event->type() == QEvent::KeyPress;
        if (watched->isWidgetType() &&
            (event->type() == QEvent::MouseButtonPress || (mayTurnTab && qobject_cast<QTabBar*>(watched))))
            report(static_cast<QWidget*>(watched));
        return false;
    }

    std::function<void(QWidget*)> report;
};

std::vector<Panel*> makePanels(Workspace& workspace) {
    QStringList titles;
    std::map<QString, std::vector<std::string>> kinds;
    for (const EffectEditor& effect : workspace.editors) {
        titles << effect.panel;
        kinds[effect.panel].push_back(effect.kind);
    }
    titles.removeDuplicates();
    std::vector<Panel*> panels;
    for (const QString& title : titles)
        panels.push_back(new Panel(workspace, title, kinds[title]));
    return panels;
}

} // namespace

MainWindow::MainWindow()
    : workspace(effectEditors()), recovery(workspace.project, dataFolder() + "/recovery"),
      library(new LibraryDock(workspace)), problems(new ProblemsDock(workspace)), panels(makePanels(workspace)) {
    setDockNestingEnabled(true);
    setAnimated(false);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    banner = new Banner([this] { return nextQuestion(); });
    connect(&workspace.project, &Project::changed, banner, &Banner::refresh);
    connect(&workspace.previews, &Previews::turned, banner, [this](bool isOn) {
        asksAboutPreviews = asksAboutPreviews && !isOn;
        banner->refresh();
    });
    addToolBar(banner);
    statusLine = new StatusLine(workspace);
    setStatusBar(statusLine);

    connect(&workspace, &Workspace::showRequested, this, &MainWindow::showPresets);
    connect(&workspace, &Workspace::exportRequested, this,
            [this](const std::vector<std::string>& paths, std::optional<TickRange> ticks) {
                askForExport(workspace, this, paths, {}, ticks);
            });
    connect(
        problems, &QDockWidget::windowTitleChanged, this, [this] { makeRoomForProblems(); }, Qt::QueuedConnection);
    connect(qobject_cast<Application*>(qApp), &Application::failed, this, [this](const QString& explanation) {
        showStatus("That did not work: " + explanation + ". Your edits are still open.", true);
    });
    connect(&workspace.project, &Project::changed, this, &MainWindow::updateTitle);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        for (Panel* panel : panels)
            if (panel->isAncestorOf(now))
                lastUsed = panel;
    });
    for (Panel* panel : panels) {
        panel->setAcceptDrops(true);
        panel->installEventFilter(this);
    }
    new InputWatcher(this, [this](QWidget* widget) { followInput(widget); });
    connect(panels.back(), &QDockWidget::visibilityChanged, statusLine, &StatusLine::clearMeter);
    connect(panels.back()->tabs, &QTabBar::currentChanged, statusLine, &StatusLine::clearMeter);
    setAcceptDrops(true);
    installEventFilter(this);

    buildMenus();
    placeOnScreen();
    resetLayout();
    banner->hide();
}

void MainWindow::startWithoutPreviews() {
    asksAboutPreviews = true;
    workspace.previews.turn(false);
}

MainWindow::~MainWindow() {
    qApp->disconnect(this);
    // They use the workspace, which goes before a widget's children do.
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (child->isWindow() && !qobject_cast<QDockWidget*>(child))
            delete child;
    for (Panel* panel : panels)
        panel->disconnect(this);
    qDeleteAll(std::exchange(panels, {}));
    delete library;
    delete problems;
    workspace.project.disconnect();
    workspace.project.history.disconnect();
}

void MainWindow::turnTo(Panel* panel) {
    panel->show();
    panel->raise();
    panel->activateWindow();
    panel->viewport->setFocus();
    lastUsed = panel;
    if (panel != panels.back())
        workspace.select(panel->subject.paths());
}

Panel* MainWindow::panelFor(const std::string& kind) const {
    const auto found =
        std::find_if(panels.begin(), panels.end(), [&](const Panel* panel) { return panel->shows(kind); });
    return found == panels.end() ? nullptr : *found;
}

Panel* MainWindow::activePanel() const {
    if (lastUsed && lastUsed->isAwake())
        return lastUsed;
    const auto awake = std::find_if(panels.begin(), panels.end(), std::mem_fn(&Panel::isAwake));
    return awake == panels.end() ? panels.front() : *awake;
}

void MainWindow::showPresets(const std::vector<std::string>& paths, const std::string& pointer) {
    if (paths.empty())
        return;
    const LoadedPtr first = workspace.load(paths.front());
    if (first->kind && first->kind->name == Replay::kind)
        return playReplay(paths.front());
    if (!first->kind || !panelFor(first->kind->name))
        workspace.select(paths);
    if (!first->kind)
        return showStatus(qt(first->problems.front().text()), true);
    Panel* panel = panelFor(first->kind->name);
    if (!panel)
        return showProjectSettings();
    std::vector<std::string> alike = paths;
    std::erase_if(alike, [&](const std::string& path) { return workspace.load(path)->kind != first->kind; });
    panel->subject.select(alike);
    panel->show();
    panel->raise();
    // Left in another panel, the keys would go on working there.
    if (std::ranges::any_of(panels, [&](Panel* other) { return other != panel && other->isAncestorOf(focusWidget()); }))
        panel->viewport->setFocus();
    panel->reveal(pointer);
    lastUsed = panel;
    workspace.select(paths);
}

void MainWindow::followInput(QWidget* widget) {
    for (Panel* panel : panels)
        if (panel->isAncestorOf(widget))
            lastUsed = panel;
    auto* dockTabs = qobject_cast<QTabBar*>(widget);
    if (!dockTabs || dockTabs->parent() != this)
        return;
    // Once the tab has turned. Only the user's own turn changes the selection, and so what the arena tries out.
    QTimer::singleShot(0, dockTabs, [this, dockTabs] {
        for (Panel* panel : panels)
            if (panel->windowTitle() == dockTabs->tabText(dockTabs->currentIndex())) {
                lastUsed = panel;
                if (panel != panels.back())
                    workspace.select(panel->subject.paths());
            }
    });
}

void MainWindow::updateTitle() {
    setWindowTitle(qt(fileName(workspace.project.root())).replace("[*]", "[*][*]") + "[*] – Shotglass");
    setWindowModified(!workspace.project.modified().empty());
}

bool MainWindow::event(QEvent* event) {
    // Restored any earlier, the docks would not get their widths.
    if (event->type() == QEvent::Show && !layoutRestored) {
        layoutRestored = true;
        restoreState(QSettings().value("layout").toByteArray());
        banner->refresh();
        activePanel()->viewport->setFocus();
    }
    if (event->type() != QEvent::StatusTip)
        return QMainWindow::event(event);
    Q_EMIT workspace.hinted(static_cast<QStatusTipEvent*>(event)->tip());
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayLeaveProject());
    if (!event->isAccepted())
        return;
    recovery.discardOwnEdits();
    rememberOpenPresets();
    QSettings settings;
    settings.setValue("geometry", saveGeometry());
    settings.setValue("layout", layoutBeforeEnlarging.isEmpty() ? saveState() : layoutBeforeEnlarging);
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
        window.startWithoutPreviews();
    window.openPath(path);
    window.show();
    starting.clearOnceSettled();
    return QApplication::exec();
}

} // namespace shotglass
