#include "core/fields/declare.h"
#include "core/pattern/pattern.h"

namespace shotglass {

const Fields& Step::fields() {
    static const Fields all{
        field("do", &Step::action,
              "What the bullet does. It can wait, change its speed, turn, aim at the target once or home in on it, "
              "weave from side to side, bounce off walls and edges, become another bullet, fire one volley of a "
              "pattern, emit a pattern as it flies, repeat the steps since the last repeat, or vanish.",
              {.choices = "wait|speed|turn|aim|home|weave|bounce|become|fire|emit|repeat|vanish"}),
        field("to", &Step::to, "The speed that the bullet reaches at the end of the step.",
              {.min = -20'000, .max = 20'000, .unit = "px/s", .slider = 400},
              [](const Step& step) { return step.action == Action::Speed; }),
        field("by", &Step::by, "How far the bullet turns clockwise, or to each side as it weaves.", angleRange,
              [](const Step& step) { return step.action == Action::Turn || step.action == Action::Weave; }),
        field("turn_rate", &Step::turnRate, "The fastest that the bullet turns towards the target.",
              {.min = 0, .max = 21'600, .unit = "°/s", .slider = 360},
              [](const Step& step) { return step.action == Action::Home; }),
        field("period", &Step::period, "How long the bullet takes to weave to both sides and back.",
              {.min = 0.06, .max = 120, .unit = "s", .slider = 3},
              [](const Step& step) { return step.action == Action::Weave; }),
        field("times", &Step::times, "How many more times those steps run. At 0 they run for the bullet's whole life.",
              {.min = 0, .max = 10'000, .slider = 10, .zeroName = "For ever"},
              [](const Step& step) { return step.action == Action::Repeat; }),
        field("time", &Step::time, "How long the step lasts before the next one begins.",
              {.min = 0, .max = 120, .unit = "s", .slider = 4}, [](const Step& step) { return step.lasts(); }),
        field("bullet", &Step::bullet, "The bullet whose look and hit circle it takes.", {},
              [](const Step& step) { return step.action == Action::Become; }),
        field("pattern", &Step::pattern, "The pattern that the bullet fires, facing along its heading.", {},
              [](const Step& step) { return step.fires(); }),
        field("vary", &Step::vary, "Makes the step's numbers differ from bullet to bullet.", {.longest = 8},
              [](const Step& step) { return step.action != Action::Vanish; }),
    };
    return all;
}

void Step::validate(Report& report) const {
    validateVariations(vary, fields(), report);
}

std::vector<StepRun> runsOf(const std::vector<Step>& steps) {
    std::vector<StepRun> runs;
    std::size_t first = 0;
    for (std::size_t i = 0; i < steps.size(); ++i)
        if (steps[i].action == Step::Action::Repeat)
            runs.push_back({std::exchange(first, i + 1), i, &steps[i]});
    runs.push_back({first, steps.size(), nullptr});
    return runs;
}

} // namespace shotglass
