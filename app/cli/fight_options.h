#pragma once
#include "app/cli/call.h"
#include "core/play/replay_files.h"

namespace shotglass {

inline const Option rankOption{"rank", "R",
                               "Play at this rank, from 0, easy, to 1, hard; by default 0.5, or the arena's."};
inline const Option phaseOption{"phase", "N", "Start the arena in this phase of its boss; the first is 1."};
inline const Option anywayOption{"anyway", nullptr, "Play the replay's keys even if the presets have changed since."};

/// The start that --phase and --rank ask for. Throws if the arena has no such phase.
Start startAsAsked(const Call& call, const Loaded& arena);
/// The replay that --replay and --anyway ask for; null without them.
std::shared_ptr<const Replay> replayAsAsked(Call& call, const std::string& arena);
/// Saves a run that the computer played, as a replay that the next such run may replace.
void writeScriptedRun(Call& call, const std::string& path, const ArenaRun& run, const std::string& arena);

} // namespace shotglass
