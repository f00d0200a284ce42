#include "app/cli/fight_options.h"
#include "app/project/files.h"

namespace shotglass {

Start startAsAsked(const Call& call, const Loaded& arena) {
    Start start;
    if (call.has("rank"))
        start.rank = call.number("rank", 0, 1);
    if (!call.has("phase"))
        return start;
    start.phase = call.integer("phase", 1, INT_MAX);
    const Boss& boss = arena.as<Arena>()->boss;
    if (!boss.enabled)
        throw Error(arena.path, "has no boss, so it has no phase to start in");
    if (start.phase > std::ssize(boss.phases))
        throw Error(arena.path, "--phase " + std::to_string(start.phase) + " is out of range, expected 1 to " +
                                    std::to_string(boss.phases.size()));
    return start;
}

std::shared_ptr<const Replay> replayAsAsked(Call& call, const std::string& arena) {
    if (!call.has("replay") && call.has("anyway"))
        throw UsageError("--anyway goes only with --replay");
    if (!call.has("replay"))
        return nullptr;
    const std::string file = call.text("replay");
    const std::shared_ptr<const Replay> replay =
        call.has("anyway") ? loadInputs(call.loader, file) : loadReplay(call.loader, file, arena);
    const Start asked = startAsAsked(call, *call.loader.require(arena, Arena::kind));
    Replay played = *replay;
    played.phase = call.has("phase") ? asked.phase : replay->phase;
    played.rank = asked.rank.value_or(replay->rank);
    if (played.start() != replay->start() && replay->isChecked)
        throw Error(file, "was recorded with another phase or rank; leave out --phase and --rank, or add --anyway");
    if (replay->hasOtherRules())
        printMessage(file + ": " + Replay::otherRulesNotice);
    return std::make_shared<const Replay>(std::move(played));
}

void writeScriptedRun(Call& call, const std::string& path, const ArenaRun& run, const std::string& arena) {
    Replay replay = Replay::of(run, gameplayDigests(call.loader, arena));
    replay.scripted = true;
    writeFile(path, replay.text());
}

} // namespace shotglass
