#include "app/editor/window/menus.h"
#include "app/editor/common/theme.h"
#include "app/editor/window/command_palette.h"
#include "app/editor/window/exporting.h"
#include "app/editor/window/live_link.h"
#include "app/editor/window/undo_commands.h"
#include "app/export/jobs.h"
#include "core/base/resources.h"
#include <QApplication>
#include <QKeyEvent>
#include <QMessageBox>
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

void fillPanelMenu(QMenu& menu, Panel& panel) {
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

} // namespace

Menus::Menus(QWidget& parent, Workspace& shared, Panels& allPanels)
    : QMenuBar(&parent), workspace(shared), panels(allPanels) {
    new EmacsKeysFilter(this);
}

void Menus::addFileMenu(ProjectSession& session, Importer& importer, QMenu& newMenu, StatusLine& statusLine) {
    QMenu* file = addMenu("&File");
    file->addMenu(&newMenu);
    file->addAction("&Import…", QKeySequence("Ctrl+I"), [&importer] { importer.askForFiles(); });
    file->addSeparator();
    file->addAction("New &Project…", QKeySequence::New, [&session] { session.askForNewProject(); });
    file->addAction("&Open Project…", QKeySequence::Open, [&session] { session.askForProject(); });
    QMenu* recent = file->addMenu("&Recent Projects");
    connect(recent, &QMenu::aboutToShow, this, [&session, recent] {
        recent->clear();
        for (const QString& folder : recentProjects())
            recent->addAction(plainLabel(folder), [&session, folder] { session.switchTo(utf8(folder)); });
    });
    file->addAction("Open &Demo Project", [&session] { session.switchToDemo(); });
    file->addAction("Backdrops and Export &Jobs…", [&session] { session.showSettings(); });
    file->addSeparator();
    file->addAction("&Save", QKeySequence::Save, [&session] { session.save(false); });
    file->addAction("Save &All", QKeySequence("Ctrl+Shift+S"), [&session] { session.save(true); });
    file->addSeparator();
    file->addAction("&Export…", QKeySequence("Ctrl+E"), [this] {
        // A panel shows only one kind of what is selected in the Library.
        const std::vector<std::string>& selected = workspace.selection();
        if (selected.size() > 1 && std::ranges::count(selected, panels.active().subject.path()) > 0)
            Q_EMIT workspace.exportRequested(selected);
        else
            panels.active().requestExport();
    });
    file->addAction("Export P&layable Arena…",
                    [this] { askForExport(workspace, window(), {panels.arena().subject.path()}, ExportTarget::Pack); });
    file->addAction("R&un Export Jobs", Qt::Key_F7, [this] {
        workspace.attempt([this] {
            if (!workspace.project.current(workspace.projectFile()).exists())
                throw Error("There are no export jobs yet. Tick \"Keep as a job\" in File > Export.");
            runExports(workspace, window(), jobsOf(workspace.project.loader, workspace.projectFile()), true);
        });
    });
    auto* liveLink = new LiveLink(workspace, window());
    file->addAction(liveLink);
    statusLine.insertPermanentWidget(1, liveLink->makeIndicator());
    file->addSeparator();
    file->addAction("&Quit", QKeySequence("Ctrl+Q"), window(), &QWidget::close);
}

void Menus::addEditMenu(LibraryDock& library) {
    QMenu* edit = addMenu("&Edit");
    new UndoCommands(*window(), *edit, workspace, panels);
    edit->addSeparator();
    edit->addActions(library.presetActions);
    edit->addSeparator();
    edit->addAction("&Search the Library", QKeySequence::Find, [&library] {
        library.show();
        library.search->setFocus(Qt::ShortcutFocusReason);
    });
    edit->addAction("Find a &Command…", [this] { showCommandPalette(*this, workspace); })
        ->setShortcuts({QKeySequence("Ctrl+K"), QKeySequence("Ctrl+Shift+P")});
}

void Menus::addViewAndArenaMenus() {
    QMenu* view = addMenu("&View");
    QMenu* panel = view->addMenu("This &Panel");
    connect(panel, &QMenu::aboutToShow, this, [this, panel] {
        panel->clear();
        fillPanelMenu(*panel, panels.active());
        panel->addMenu(panels.active().viewport->backdrop);
    });
    view->addAction("&Fit", QKeySequence("Ctrl+0"), [this] { panels.active().viewport->fit(); });
    addPaletteMenu(*view, workspace);
    QAction* previews = view->addAction("Show Pre&views", [this](bool wanted) { workspace.previews.turn(wanted); });
    previews->setCheckable(true);
    previews->setChecked(true);
    connect(&workspace.previews, &Previews::turned, previews, &QAction::setChecked);
    view->addSeparator();
    view->addAction("P&lay or Pause", Qt::Key_F5,
                    [this] { panels.active().transport->setPlaying(!panels.active().transport->isPlaying()); });
    view->addAction("Pause &Everything", QKeySequence("Shift+F5"), [this] {
        for (Panel* each : panels.all())
            each->transport->setPlaying(false);
    });
    view->addAction("&Step", Qt::Key_F6, [this] { panels.active().transport->step(); });
    view->addAction("&Back to the Start", QKeySequence("Shift+F6"), [this] { panels.active().transport->seek(0); });
    QMenu* speed = view->addMenu("Spee&d");
    for (int i = 0; i < std::ssize(Transport::speeds); ++i)
        speed->addAction(QString("%1×").arg(Transport::speeds[i]),
                         [this, i] { panels.active().transport->setSpeed(i); });

    QMenu* arena = addMenu("&Arena");
    connect(arena, &QMenu::aboutToShow, this, [this, arena] {
        arena->clear();
        fillPanelMenu(*arena, panels.arena());
    });
}

void Menus::addWindowMenu(DockLayout& docks, const QList<QAction*>& dockToggles) {
    QMenu* menu = addMenu("&Window");
    int number = 0;
    for (Panel* panel : panels.all())
        menu->addAction(panel->windowTitle(), QKeySequence(QString("Ctrl+%1").arg(++number)),
                        [this, panel] { panels.turnTo(*panel); });
    menu->addActions(dockToggles);
    menu->addSeparator();
    menu->addAction("&Float or Dock This Panel", QKeySequence("Ctrl+Shift+F"), [&docks] { docks.toggleFloating(); });
    menu->addAction("&Enlarge or Restore This Panel", Qt::Key_F11, [&docks] { docks.toggleEnlarged(); });
    menu->addAction("&Reset Layout", [&docks] { docks.reset(); });
}

void Menus::addHelpMenu() {
    QMenu* help = addMenu("&Help");
    help->addAction("&Shortcuts", Qt::Key_F1, [this] { showShortcuts(*this); });
    help->addAction("&About", [this] {
        QMessageBox::about(window(), "Shotglass",
                           "Shotglass " + qt(programVersion()) +
                               ", an editor for the look of arcade games.\nMIT licence.\n\nThe palette Resurrect 64 is "
                               "by Kerrie Lake.");
    });
}

} // namespace shotglass
