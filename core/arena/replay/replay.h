#pragma once

#include "core/arena/replay/arena_run.h"

namespace shotglass {

struct PresetDigest {
    std::string file;
    std::string digest;
    std::string uses;

    static const Fields& fields();
    bool operator==(const PresetDigest&) const = default;
};

/// What a tester adds to a replay that ends at the moment of a bug.
struct BugReport {
    std::string note;
    std::string system;
    std::string picture;

    static const Fields& fields();
    bool operator==(const BugReport&) const = default;
};

struct Replay {
    static constexpr const char* kind = "replay";

    /// Raise it with each change that can alter a run, its hashes or the digests of its presets.
    static constexpr int presentRules = 2;
    static constexpr const char* otherRulesNotice = "recorded under another release's rules, so the run may differ";

    std::string version;
    int rules = 0;
    int phase = 0;
    double rank = Pattern::usualRank;
    int ticks = 0;
    std::string hash;
    std::vector<PresetDigest> presets;
    std::vector<std::string> hashes;
    std::vector<glm::ivec4> inputs;
    bool scripted = false;
    BugReport report;
    bool isChecked = true; ///< Not a field: false lets a run leave the recording.

    static const Fields& fields();
    /// A run up to its present tick.
    static Replay of(const ArenaRun& run, std::vector<PresetDigest> digests);
    void validate(Report& report) const;
    std::string text() const;
    std::vector<Input> script() const;
    Start start() const { return {phase, rank}; }
    /// Then its inputs are played, and its hashes and digests say nothing.
    bool hasOtherRules() const { return rules != presentRules; }
    /// Throws if a run has left the recording.
    void requireFollowedBy(const ArenaRun& run) const;
};

} // namespace shotglass
