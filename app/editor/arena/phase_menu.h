#pragma once
#include "app/editor/common/subject.h"
#include <QMenu>

namespace shotglass {

/// Chooses among the beginning, which is 0, and the phases of the subject's boss, from 1.
class PhaseMenu : public QMenu {
public:
    /// It is deleted with `owner`. `none` is what 0 is called.
    PhaseMenu(Subject& shown, QObject* owner, QString none, std::function<void()> whenChosen);

    /// Takes the arena as it is now, which may have lost the chosen phase.
    void refresh();
    /// Takes the phase that was last chosen in any of the subject's views.
    void followSubject();
    void choose(int wanted);

    int phase = 0;

private:
    QString nameOf(int number) const;

    Subject& subject;
    QString noneName;
    std::function<void()> chosen;
};

} // namespace shotglass
