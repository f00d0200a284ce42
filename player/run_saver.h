#pragma once

#include "core/arena/replay/replay.h"

#include <chrono>
#include <future>

namespace shotglass {

/// Keeps a run on disk while it is played, so that a kill or a crash loses at most the last second.
class RunSaver {
public:
    /// Replaces the file with a whole new text, or throws. It is called on any thread, but on one at a time.
    using Write = std::function<void(const std::string& text)>;

    RunSaver(std::vector<PresetDigest> presets, Write writing)
        : digests(std::move(presets)), write(std::move(writing)) {}

    /// Call it on every frame. Once a second it saves on another thread, since a long run takes a while to write.
    /// Throws if the save before failed.
    void keepUp(const ArenaRun& run);
    void save(const ArenaRun& run);

private:
    std::vector<PresetDigest> digests;
    Write write;
    std::future<void> saving;
    std::chrono::steady_clock::time_point nextSave;
    int savedTick = 0;
};

} // namespace shotglass
