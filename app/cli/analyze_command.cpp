#include "app/cli/commands.h"
#include "app/cli/fight_options.h"
#include "core/authoring/fairness/fairness.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

void refuseOptions(const Call& call, std::initializer_list<const char*> options, const std::string& kind) {
    for (const char* option : options)
        if (call.has(option))
            throw UsageError(std::string("--") + option + " goes only with " + kind);
}

Fairness analysePattern(const Call& call, const Loaded& loaded, int ticks) {
    refuseOptions(call, {"phase", "proof"}, "an arena");
    const std::shared_ptr<const Pattern> pattern = loaded.as<Pattern>();
    Dodger dodger{.start = call.has("start") ? call.point("start") : pattern->playfield().nearest(pattern->target)};
    if (call.has("speed"))
        dodger.speed = call.number("speed", fieldOf(&Player::speed).spec);
    if (call.has("radius"))
        dodger.radius = call.number("radius", 0, fieldOf(&Player::radius).spec.max);
    if (const Box area = pattern->playfield(); !area.contains(dodger.start))
        throw Error(loaded.path, "--start lies outside its area, which runs from " + writeJsonLine(area.low) + " to " +
                                     writeJsonLine(area.high));
    return analyse(pattern, dodger, call.has("rank") ? call.number("rank", 0, 1) : Pattern::usualRank, ticks);
}

Fairness analyseFight(Call& call, const Loaded& loaded, int ticks) {
    refuseOptions(call, {"start", "speed", "radius"}, "a pattern; an arena has its own player");
    const Start start = startAsAsked(call, loaded);
    if (call.has("proof"))
        call.requireMayWrite(call.text("proof"), {loaded.path}, Output::Replaces::ScriptedRun);
    Fairness found = analyse(loaded.as<Arena>(), start, ticks);
    if (call.has("proof") && found.verdict != Fairness::Verdict::Dodged) {
        printMessage(call.text("proof") + ": not written, since no way through was found");
    } else if (call.has("proof")) {
        ArenaRun run(loaded.as<Arena>(), found.inputs, start);
        run.seek(ticks);
        writeScriptedRun(call, call.text("proof"), run, loaded.path);
    }
    return found;
}

int runAnalyze(Call& call) {
    const std::string path = call.operand("PRESET");
    const int ticks = call.has("ticks") ? call.integer("ticks", 0, mostAnalysedTicks) : 10 * ticksPerSecond;
    const LoadedPtr loaded = call.loader.require(path);
    if (!loaded->as<Pattern>() && !loaded->as<Arena>())
        throw Error(path, "is of kind " + loaded->kind->name + ", expected pattern or arena");
    const Fairness found = naming(path, [&] {
        return loaded->as<Pattern>() ? analysePattern(call, *loaded, ticks) : analyseFight(call, *loaded, ticks);
    });
    const bool dodged = found.verdict == Fairness::Verdict::Dodged;
    constexpr std::array verdicts{"dodged", "impossible", "not_found"};
    printResult(writeJsonLine(
        Value::object({{"dodged", dodged},
                       {"verdict", verdicts[static_cast<std::size_t>(found.verdict)]},
                       {"explanation", found.explanation()},
                       // Rounded down, so that a player of just this radius still fits.
                       {"margin", std::max(std::ceil(found.margin * 100) - 1, 0.0) / 100},
                       {"tightest_tick", found.tightestTick},
                       {"slow_hits", found.slowHits},
                       {"safe_spots", Value::Array(found.safeSpots.begin(), found.safeSpots.end())},
                       {"path", dodged ? Value::Array(found.path.begin(), found.path.end()) : Value::Array()}})));
    return 0;
}

} // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .usage = "PRESET",
            .summary = "Searches for a way through a pattern or a fight, and prints how fair it is as JSON.",
            .options = {{"ticks", "N", "Search this many sixtieths of a second; 600 by default."},
                        rankOption,
                        {"start", "X,Y", "Start a pattern's player here, from the emitter; by default at its target."},
                        {"speed", "V", "Let a pattern's player move this many pixels a second; 200 by default."},
                        {"radius", "R", "Give a pattern's player a hit circle of this radius; 3 by default."},
                        phaseOption,
                        {"proof", "FILE", "Save the way through an arena in this file, as a replay."},
                        forceOption},
            .run = runAnalyze};
}

} // namespace shotglass
