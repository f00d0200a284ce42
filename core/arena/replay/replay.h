#pragma once

#include "core/arena/replay/arena_run.h"

namespace shotglass {

struct PresetDigest {
    std::string file;
    std::string digest;

    static const Fields& fields();
    bool operator==(const PresetDigest&) const = default;
};

struct Replay {
    static constexpr const char* kind = "replay";

    std::string version;
    int phase = 0;
    double rank = Pattern::usualRank;
    int ticks = 0;
    std::string hash;
    std::vector<PresetDigest> presets;
    std::vector<std::string> hashes;
    std::vector<glm::ivec4> inputs;
    bool scripted = false;
    bool isChecked = true; ///< Not a field: false lets a run leave the recording.

    static const Fields& fields();
    /// A run up to its present tick.
    static Replay of(const ArenaRun& run, std::vector<PresetDigest> digests);
    void validate(Report& report) const;
    std::string text() const;
    std::vector<Input> script() const;
    Start start() const { return {phase, rank}; }
    /// Throws at the first second in which a run has left the recording.
    void requireMatch(const ArenaRun& run) const;
};

} // namespace shotglass
