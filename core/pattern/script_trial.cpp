#include "core/pattern/script_trial.h"

#include "core/bulletml/script.h"
#include "core/pattern/pattern_flight.h"

namespace shotglass {

const ScriptTrial& trialOf(const ScriptPtr& script) {
    return *script->trial.get([&] {
        constexpr int mostTicks = 20 * ticksPerSecond;
        // Of bullets' moves and instructions. It keeps the opening of any script quick.
        constexpr std::size_t mostWork = 4'000'000;
        const auto pattern = std::make_shared<const Pattern>(
            Pattern{.duration = 600, .layers = {{.type = PatternLayer::Type::Script, .source = script}}});
        PatternFlight flight(pattern, {});
        const Barrage& barrage = flight.barrage;
        ScriptTrial trial;
        std::size_t moves = 0;
        for (int tick = 0; tick < mostTicks && moves + barrage.instructionsRun < mostWork && !barrage.fault; ++tick) {
            trial.lastShotTick = flight.step(tick, pattern->target) ? tick : trial.lastShotTick;
            trial.mostBullets = std::max(trial.mostBullets, barrage.bullets.size());
            moves += barrage.bullets.size();
        }
        trial.fault = barrage.fault;
        return trial;
    });
}

} // namespace shotglass
