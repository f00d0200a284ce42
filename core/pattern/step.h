#pragma once

#include "core/bullet/bullet.h"
#include "core/pattern/variation.h"

namespace shotglass {

struct Pattern;

/// One thing that a bullet does after it is fired.
struct Step {
    enum class Action { Wait, Speed, Turn, Aim, Home, Weave, Bounce, Become, Fire, Emit, Repeat, Vanish };

    Action action = Action::Wait;
    double time = 0;
    double to = 0;
    double by = 30;
    double turnRate = 180;
    double period = 1;
    int times = 0;
    Ref<Bullet> bullet;
    Ref<Pattern> pattern;
    Variations vary;

    static const Fields& fields();
    void validate(Report& report) const;
    bool lasts() const { return action != Action::Repeat && action != Action::Vanish; }
    bool fires() const { return action == Action::Fire || action == Action::Emit; }
};

/// The steps from `first` up to `end` run as a whole, again and again if the one at `end` repeats them.
struct StepRun {
    std::size_t first;
    std::size_t end;
    const Step* repeat; ///< Null for those after the last repeat.
};

std::vector<StepRun> runsOf(const std::vector<Step>& steps);

} // namespace shotglass
