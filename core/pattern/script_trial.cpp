#include "core/pattern/script_trial.h"

#include "core/bulletml/script.h"
#include "core/pattern/emitter.h"

namespace shotglass {

const ScriptTrial& trialOf(const ScriptPtr& script) {
    return *script->trial.get([&] {
        constexpr int mostTicks = 20 * ticksPerSecond;
        // Of bullets' moves and instructions. It keeps the opening of any script quick.
        constexpr std::size_t mostWork = 4'000'000;
        const Pattern pattern{.duration = 600, .layers = {{.type = PatternLayer::Type::Script, .source = script}}};
        const Obstacles obstacles{.bounds = pattern.playfield(), .styles = pattern.styles(), .aimedAt = pattern.target};
        Barrage barrage;
        Emitter emitter;
        ScriptTrial trial;
        std::size_t moves = 0;
        for (int tick = 0; tick < mostTicks && moves + barrage.instructionsRun < mostWork && !barrage.fault; ++tick) {
            emitter.fire(pattern, tick, {}, barrage, tick);
            trial.lastShotTick = barrage.births.shots.empty() ? trial.lastShotTick : tick;
            barrage.step(obstacles, tick);
            trial.mostBullets = std::max(trial.mostBullets, barrage.bullets.size());
            moves += barrage.bullets.size();
        }
        trial.fault = barrage.fault;
        return trial;
    });
}

} // namespace shotglass
