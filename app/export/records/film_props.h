#pragma once
#include "core/arena/replay/replay.h"
#include "core/preset/loader.h"
#include "core/preset/project_file.h"

namespace shotglass {

/// The files that a job's options name for the film of one preset. Each is null if it has no use for one.
struct FilmProps {
    /// Throws if a file is broken, or if the replay does not fit the arena.
    static FilmProps of(Loader& loader, const Loaded& preset, const ExportJob& job);

    LoadedPtr palette;
    std::shared_ptr<const Replay> replay;
};

} // namespace shotglass
