#pragma once

#include "core/arena/replay/replay.h"
#include "core/preset/loader.h"

// What ties a replay to the presets that it was recorded with.
namespace shotglass {

/// Of one document, whose fields are `root`'s. The files that it refers to are left nameless, so a project may be
/// moved or renamed.
std::string gameplayDigest(const Field& root, const Value& document);
/// A digest of the gameplay fields of an arena and of each file that affects its play, once. Idle parts do not count,
/// since no export holds them.
std::vector<PresetDigest> gameplayDigests(Loader& loader, const std::string& arena);
/// Which of some arenas a replay was recorded in: one that it fits, or else one of that name. Empty if there is none.
std::string arenaOf(const Replay& replay, Loader& loader, const std::vector<std::string>& arenas);
/// The file that is most likely to blame if an arena is not as a replay recorded it. Of a replay with other rules, that
/// cannot be told.
std::optional<std::string> changedSince(const Replay& replay, Loader& loader, const std::string& arena);
/// Throws, naming that file, if there is one.
std::shared_ptr<const Replay> loadReplay(Loader& loader, const std::string& path, const std::string& arena);
/// A replay's inputs alone, to be played in an arena that may have changed. Its hashes are not checked.
std::shared_ptr<const Replay> loadInputs(Loader& loader, const std::string& path);

} // namespace shotglass
