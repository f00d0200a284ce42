#include "app/editor/arena/phase_menu.h"
#include "app/editor/common/theme.h"
#include "core/arena/arena.h"

namespace shotglass {

PhaseMenu::PhaseMenu(Subject& shown, QObject* owner, QString none, std::function<void()> whenChosen)
    : subject(shown), noneName(std::move(none)), chosen(std::move(whenChosen)) {
    connect(owner, &QObject::destroyed, this, [this] { delete this; });
    setTitle(noneName);
}

QString PhaseMenu::nameOf(int number) const {
    if (number == 0)
        return noneName;
    const std::string& name = subject.as<Arena>()->boss.phases[number - 1].name;
    return QString("Phase %1").arg(number) + (name.empty() ? "" : ": " + plainLabel(qt(name).simplified()));
}

void PhaseMenu::refresh() {
    const Boss& boss = subject.as<Arena>()->boss;
    const int count = boss.enabled ? static_cast<int>(boss.phases.size()) : 0;
    phase = std::min(phase, count);
    while (actions().size() > count + 1)
        delete actions().back();
    for (int number = 0; number <= count; ++number) {
        if (number == actions().size())
            addAction("", [this, number] { choose(number); })->setCheckable(true);
        actions()[number]->setText(nameOf(number));
        actions()[number]->setChecked(number == phase);
    }
    setTitle(nameOf(phase).section(':', 0, 0));
    menuAction()->setVisible(count > 0);
}

void PhaseMenu::followSubject() {
    for (std::size_t i = 0; i < subject.as<Arena>()->boss.phases.size(); ++i)
        if ((subject.chosen() + "/").starts_with(pointerTo(&Arena::boss, &Boss::phases, i) + "/"))
            phase = static_cast<int>(i) + 1;
}

void PhaseMenu::choose(int wanted) {
    phase = wanted;
    subject.choose(phase > 0 ? pointerTo(&Arena::boss, &Boss::phases, phase - 1, &BossPhase::pattern) : "");
    refresh();
    chosen();
}

} // namespace shotglass
