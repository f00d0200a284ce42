#include "app/editor/view/view.h"
#include "app/editor/common/theme.h"
#include "core/flight/barrage.h"
#include <QActionGroup>
#include <QMenu>
#include <QWidgetAction>

namespace shotglass {

Handle settingHandle(Subject& subject, Vec2 at, const QString& hint, const std::string& pointer,
                     std::function<Value(Vec2)> valueAt) {
    return {.at = at,
            .hint = hint,
            .drag = [&subject, pointer, valueAt = std::move(valueAt)](
                        Vec2 to, int gesture) { subject.set(pointer, valueAt(to), gesture); },
            .minor = true,
            .pointer = pointer};
}

std::vector<Mark> marksOf(const std::vector<Cue>& cues) {
    std::vector<Mark> marks;
    marks.reserve(cues.size());
    for (const Cue& cue : cues)
        marks.push_back({cue.tick, cue.tick, qt(cue.name)});
    return marks;
}

QAction* View::addButton(const std::string& iconName, const QString& text, const std::function<void()>& act) {
    auto* action = new QAction(iconName.empty() ? QIcon() : icon(iconName), text, this);
    connect(action, &QAction::triggered, this, act);
    tools << action;
    return action;
}

QAction* View::addToggle(const std::string& iconName, const QString& text, bool& state) {
    QAction* action = addButton(iconName, text, [] {});
    action->setCheckable(true);
    action->setChecked(state);
    connect(action, &QAction::toggled, this, [this, &state](bool checked) {
        state = checked;
        requestRefresh();
    });
    return action;
}

void View::groupTools(const QString& label, qsizetype first) {
    auto* menu = new QMenu(label);
    connect(this, &QObject::destroyed, menu, [menu] { delete menu; });
    menu->addActions(tools.mid(first));
    tools.resize(first);
    tools << menu->menuAction();
}

QAction* View::addChoice(const QString& label, const QStringList& names, int& state) {
    groupTools(label + ": " + names[state], tools.size());
    QMenu* menu = QMenu::menuInAction(tools.back());
    auto* group = new QActionGroup(menu);
    for (int i = 0; i < names.size(); ++i) {
        QAction* action = group->addAction(menu->addAction(names[i]));
        action->setCheckable(true);
        action->setChecked(i == state);
        connect(action, &QAction::triggered, this, [=, this, &state] {
            state = i;
            menu->setTitle(label + ": " + names[i]);
            requestRefresh();
        });
    }
    tools << menu->menuAction();
    return tools.back();
}

QAction* View::addWidget(QWidget* widget, const QString& name) {
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(widget);
    tools << action;
    return action;
}

void View::requestRefresh() {
    Q_EMIT refreshRequested();
    Q_EMIT changed();
}

std::function<void(Vec2, int)> View::placing(const std::string& pointer, Vec2 origin) {
    return [=, this](Vec2 to, int gesture) { subject.set(pointer, glm::round(to - origin) + 0.0, gesture); };
}

void SceneView::refresh(bool /*isAnotherPreset*/) {
    scene = subject.preview()->scene();
}

std::optional<Problem> SceneView::fault() const {
    return scene ? faultOf(*scene) : std::nullopt;
}

Timing SceneView::timing() const {
    if (scene->duration() == 0)
        return {};
    // A loop returns to where it is already full; anything else rests a moment before it starts over.
    if (scene->loops())
        return {std::min(scene->warmUp() + scene->duration(), limits::ticks),
                std::min(scene->warmUp(), limits::ticks - scene->duration()), false, scene->posterTick()};
    return {std::min(scene->duration() + ticksPerSecond / 2, limits::ticks), 0, false, scene->posterTick()};
}

} // namespace shotglass
