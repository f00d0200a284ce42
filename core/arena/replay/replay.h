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

    /// Raise it with each change to the simulation that can alter a run.
    static constexpr int presentRules = 1;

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
    /// The first second, from 1, in which a run has left the recording.
    std::optional<int> departureOf(const ArenaRun& run) const;
};

/// Compares a run with its recording as it goes on.
class ReplayCheck {
public:
    /// Without a replay, it finds nothing.
    explicit ReplayCheck(std::shared_ptr<const Replay> recorded = {}) : replay(std::move(recorded)) {}

    /// Throws if the run has left the recording. If that was made under other rules, it gives a line to show instead,
    /// once.
    std::optional<std::string> follow(const ArenaRun& run);

private:
    std::shared_ptr<const Replay> replay;
};

} // namespace shotglass
