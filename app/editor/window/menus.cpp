#include "app/editor/common/theme.h"
#include "app/editor/window/command_palette.h"
#include "app/editor/window/exporting.h"
#include "app/editor/window/live_link.h"
#include "app/editor/window/main_window.h"
#include "app/export/jobs.h"
#include "core/base/resources.h"
#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
#include <QSettings>
#include <QWidgetAction>

namespace shotglass {
namespace {

/// On X11 a text field takes Ctrl+K and Ctrl+E as Emacs does, and the menus would never get them.
class EmacsKeysFilter : public QObject {
public:
    explicit EmacsKeysFilter(QObject* owner) : QObject(owner) { qApp->installEventFilter(this); }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride)
            return false;
        const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
        return keys == (Qt::CTRL | Qt::Key_K) || keys == (Qt::CTRL | Qt::Key_E);
    }
};

} // namespace

void MainWindow::buildFileMenu() {
    QMenu* file = menuBar()->addMenu("&File");
    file->addMenu(library->newMenu);
    file->addAction("&Import…", QKeySequence("Ctrl+I"), [this] { askForImport(); });
    file->addSeparator();
    file->addAction("New &Project…", QKeySequence::New, [this] { askForProject(true); });
    file->addAction("&Open Project…", QKeySequence::Open, [this] { askForProject(false); });
    QMenu* recent = file->addMenu("&Recent Projects");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& folder : QSettings().value("recent").toStringList())
            recent->addAction(plainLabel(folder), [this, folder] {
                if (mayLeaveProject())
                    openProject(utf8(folder));
            });
    });
    file->addAction("Open &Demo Project", [this] {
        if (mayLeaveProject())
            openDemo();
    });
    file->addAction("Backdrops and Export &Jobs…", [this] { showProjectSettings(); });
    file->addSeparator();
    file->addAction("&Save", QKeySequence::Save, [this] { save(false); });
    file->addAction("Save &All", QKeySequence("Ctrl+Shift+S"), [this] { save(true); });
    file->addSeparator();
    file->addAction("&Export…", QKeySequence("Ctrl+E"), [this] { activePanel()->requestExport(); });
    file->addAction("Export P&layable Arena…",
                    [this] { askForExport(workspace, this, {panels.back()->subject.path()}, ExportTarget::Pack); });
    file->addAction("R&un Export Jobs", Qt::Key_F7, [this] {
        workspace.attempt([this] {
            if (!workspace.project.current(workspace.projectFile()).exists())
                throw Error("There are no export jobs yet. Tick \"Keep as a job\" in File > Export.");
            runExports(workspace, this, jobsOf(workspace.project.loader, workspace.projectFile()), true);
        });
    });
    auto* liveLink = new LiveLink(workspace, this);
    file->addAction(liveLink);
    statusLine->insertPermanentWidget(1, liveLink->makeIndicator());
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::fillPanelMenu(QMenu& menu, Panel& panel) {
    for (int i = 0; panel.tabs->count() > 1 && i < panel.tabs->count(); ++i) {
        QAction* view = menu.addAction(panel.tabs->tabText(i), [&panel, i] { panel.tabs->setCurrentIndex(i); });
        view->setCheckable(true);
        view->setChecked(i == panel.tabs->currentIndex());
    }
    menu.addSeparator();
    for (QAction* tool : panel.view() ? panel.view()->tools : QList<QAction*>())
        if (!qobject_cast<QWidgetAction*>(tool))
            menu.addAction(tool);
}

void MainWindow::buildViewMenu() {
    QMenu* view = menuBar()->addMenu("&View");
    QMenu* panel = view->addMenu("This &Panel");
    connect(panel, &QMenu::aboutToShow, this, [this, panel] {
        panel->clear();
        fillPanelMenu(*panel, *activePanel());
        panel->addMenu(activePanel()->viewport->backdrop);
    });
    view->addAction("&Fit", QKeySequence("Ctrl+0"), [this] { activePanel()->viewport->fit(); });
    addPaletteMenu(*view, workspace);
    QAction* previews = view->addAction("Show Pre&views", [this](bool wanted) { workspace.previews.turn(wanted); });
    previews->setCheckable(true);
    previews->setChecked(true);
    connect(&workspace.previews, &Previews::turned, previews, &QAction::setChecked);
    view->addSeparator();
    view->addAction("P&lay or Pause", Qt::Key_F5,
                    [this] { activePanel()->transport->setPlaying(!activePanel()->transport->isPlaying()); });
    view->addAction("Pause &Everything", QKeySequence("Shift+F5"), [this] {
        for (Panel* each : panels)
            each->transport->setPlaying(false);
    });
    view->addAction("&Step", Qt::Key_F6, [this] { activePanel()->transport->step(); });
    view->addAction("&Back to the Start", QKeySequence("Shift+F6"), [this] { activePanel()->transport->seek(0); });
    QMenu* speed = view->addMenu("Spee&d");
    for (int i = 0; i < std::ssize(Transport::speeds); ++i)
        speed->addAction(QString("%1×").arg(Transport::speeds[i]),
                         [this, i] { activePanel()->transport->setSpeed(i); });
}

void MainWindow::buildMenus() {
    new EmacsKeysFilter(this);
    buildFileMenu();
    QMenu* edit = menuBar()->addMenu("&Edit");
    QAction* undoAction = workspace.project.history.createUndoAction(this, "&Undo");
    // Both go through the window, which may have to ask first, and shows what has changed.
    disconnect(undoAction, &QAction::triggered, nullptr, nullptr);
    connect(undoAction, &QAction::triggered, this, &MainWindow::undo);
    undoAction->setShortcut(QKeySequence::Undo);
    setLastingName(*undoAction, "Undo");
    edit->addAction(undoAction);
    QAction* redoAction = workspace.project.history.createRedoAction(this, "&Redo");
    disconnect(redoAction, &QAction::triggered, nullptr, nullptr);
    connect(redoAction, &QAction::triggered, this, [this] { stepHistory(1); });
    redoAction->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    setLastingName(*redoAction, "Redo");
    edit->addAction(redoAction);
    edit->addSeparator();
    edit->addActions(library->presetActions);
    edit->addSeparator();
    edit->addAction("&Search the Library", QKeySequence::Find, [this] {
        library->show();
        library->search->setFocus(Qt::ShortcutFocusReason);
    });
    edit->addAction("Find a &Command…", [this] { showCommandPalette(*menuBar(), workspace); })
        ->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence("Ctrl+Shift+P")});
    buildViewMenu();

    QMenu* arena = menuBar()->addMenu("&Arena");
    connect(arena, &QMenu::aboutToShow, this, [this, arena] {
        arena->clear();
        fillPanelMenu(*arena, *panels.back());
    });

    QMenu* window = menuBar()->addMenu("&Window");
    for (std::size_t i = 0; i < panels.size(); ++i)
        window->addAction(panels[i]->windowTitle(), QKeySequence(QString("Ctrl+%1").arg(i + 1)),
                          [this, panel = panels[i]] { turnTo(panel); });
    window->addActions({library->toggleViewAction(), problems->toggleViewAction()});
    window->addSeparator();
    window->addAction("&Float or Dock This Panel", QKeySequence("Ctrl+Shift+F"), [this] {
        Panel* panel = activePanel();
        panel->setFloating(!panel->isFloating());
        if (panel->isFloating())
            panel->move(panel->pos() + QPoint(40, -30));
        turnTo(panel);
    });
    window->addAction("&Enlarge or Restore This Panel", Qt::Key_F11, [this] { enlarge(activePanel()); });
    window->addAction("&Reset Layout", [this] { resetLayout(); });

    QMenu* help = menuBar()->addMenu("&Help");
    help->addAction("&Shortcuts", Qt::Key_F1, [this] { showShortcuts(*menuBar()); });
    help->addAction("&About", [this] {
        QMessageBox::about(this, "Shotglass",
                           "Shotglass " + qt(programVersion()) +
                               ", an editor for the look of arcade games.\nMIT licence.\n\nThe palette Resurrect 64 is "
                               "by Kerrie Lake.");
    });
}

} // namespace shotglass
