#include "app/editor/window/panels.h"
#include "core/play/replay_files.h"
#include <QApplication>
#include <QKeyEvent>

namespace shotglass {
namespace {

/// From the viewport to the inspector, then the rest. Qt's own order is that in which the controls were made.
void orderTabStops(const Panel& panel) {
    QList<QWidget*> controls = panel.findChildren<QWidget*>();
    std::stable_partition(controls.begin(), controls.end(),
                          [&](const QWidget* control) { return panel.inspector->isAncestorOf(control); });
    QWidget* previous = panel.viewport;
    for (QWidget* control : controls)
        if (control != panel.viewport && control->isVisible() && (control->focusPolicy() & Qt::TabFocus) &&
            panel.isAncestorOf(control))
            QWidget::setTabOrder(std::exchange(previous, control), control);
}

} // namespace

Panels::Panels(Workspace& shared) : workspace(shared) {
    for (const EffectEditor& effect : workspace.editors) {
        if (forKind(effect.kind))
            continue;
        std::vector<std::string> kinds;
        for (const EffectEditor& other : workspace.editors)
            if (other.panel == effect.panel)
                kinds.push_back(other.kind);
        panels.push_back(new Panel(workspace, effect.panel, kinds));
    }
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) { noteUseOf(now); });
    qApp->installEventFilter(this);
}

Panels::~Panels() {
    qDeleteAll(std::exchange(panels, {}));
}

Panel* Panels::forKind(const std::string& kind) const {
    const auto found = std::ranges::find_if(panels, [&](const Panel* panel) { return panel->shows(kind); });
    return found == panels.end() ? nullptr : *found;
}

Panel& Panels::arena() const {
    return *forKind(Arena::kind);
}

Panel& Panels::active() const {
    if (lastUsed && lastUsed->isAwake())
        return *lastUsed;
    const auto awake = std::ranges::find_if(panels, &Panel::isAwake);
    return awake == panels.end() ? *panels.front() : **awake;
}

void Panels::makeActive(Panel& panel) {
    lastUsed = &panel;
    // The arena tries out what is selected, so turning to it leaves that as it is.
    if (&panel != &arena())
        workspace.select(panel.subject.paths());
}

void Panels::bringToFront(Panel& panel) {
    panel.show();
    panel.raise();
    panel.viewport->setFocus();
    lastUsed = &panel;
}

void Panels::turnTo(Panel& panel) {
    bringToFront(panel);
    panel.activateWindow();
    makeActive(panel);
}

void Panels::show(const std::vector<std::string>& paths, const std::string& pointer) {
    const Kind* kind = workspace.load(paths.front())->kind;
    Panel* panel = forKind(kind->name);
    std::vector<std::string> alike = paths;
    std::erase_if(alike, [&](const std::string& path) { return workspace.load(path)->kind != kind; });
    panel->subject.select(alike);
    panel->show();
    panel->raise();
    // Left in another panel, the keys would go on working there.
    const QWidget* focused = panel->parentWidget()->focusWidget();
    if (std::ranges::any_of(panels, [&](Panel* other) { return other != panel && other->isAncestorOf(focused); }))
        panel->viewport->setFocus();
    panel->reveal(pointer);
    lastUsed = panel;
    workspace.select(paths);
}

void Panels::playReplay(const std::string& file) {
    workspace.attempt([&] {
        Loader& loader = workspace.project.loader;
        loader.forget(file);
        const auto replay = loader.require(file, Replay::kind)->as<Replay>();
        std::vector<std::string> arenas = workspace.available(Arena::kind);
        // Of those that fit equally well, the one that is showing.
        std::stable_partition(arenas.begin(), arenas.end(),
                              [&](const std::string& each) { return each == arena().subject.path(); });
        const std::string fitting = arenaOf(*replay, loader, arenas);
        if (fitting.empty())
            throw Error(file, "was recorded in an arena that is not in this project, or has changed since; open its "
                              "project, or choose Testing > Play a Replay's Inputs Anyway");
        show({fitting}, "");
        arena().openFile(file);
    });
}

void Panels::noteUseOf(const QWidget* widget) {
    for (Panel* panel : panels)
        if (panel->isAncestorOf(widget))
            lastUsed = panel;
}

bool Panels::eventFilter(QObject* watched, QEvent* event) {
    const bool isClick = event->type() == QEvent::MouseButtonPress;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (!watched->isWidgetType() || (!isClick && key == 0 && event->type() != QEvent::Wheel))
        return false;
    auto* tabs = qobject_cast<QTabBar*>(watched);
    if (isClick || tabs)
        noteUseOf(static_cast<QWidget*>(watched));
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab)
        for (const Panel* panel : panels)
            orderTabStops(*panel);
    // The docks' tabs also turn by themselves, which must leave the selection alone. So this follows the user's input.
    if (tabs && tabs->parent() == arena().parent())
        QTimer::singleShot(0, tabs, [this, tabs] {
            for (Panel* panel : panels)
                if (panel->windowTitle() == tabs->tabText(tabs->currentIndex()))
                    makeActive(*panel);
        });
    return false;
}

} // namespace shotglass
