#pragma once

#include "player/run_saver.h"

#include <filesystem>

namespace shotglass {

/// Keeps a run on disk while it is played. Every write throws an Error if it fails.
class Recorder {
public:
    /// Makes a folder for this run: in the pack, or among the user's own files if the pack cannot be written.
    Recorder(const ArenaRun& played, std::vector<PresetDigest> presets, const std::filesystem::path& pack);

    void keepUp() { saver.keepUp(run); }
    void save() { saver.save(run); }
    /// Saves the run in a file of its own, since a crash may have come in the middle of a tick.
    void saveAfterCrash() const;
    /// Saves a bug report, and gives its file.
    std::filesystem::path report(Replay reported);
    /// Adds a line to the note of the last report.
    void addNote(const std::string& line);

    const std::filesystem::path folder;

private:
    std::filesystem::path saveLastReport() const;

    const ArenaRun& run;
    std::vector<PresetDigest> digests;
    RunSaver saver;
    int reports = 0;
    Replay lastReport;
};

} // namespace shotglass
