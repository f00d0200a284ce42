#include "player/recorder.h"

#include "core/base/file_system.h"
#include "player/system.h"

#include <ctime>
#include <fstream>

namespace shotglass {
namespace fs = std::filesystem;
namespace {

constexpr const char* replayName = "run.replay.json";

fs::path makeRunFolder(const fs::path& pack) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 32> date{};
    std::strftime(date.data(), date.size(), "%Y-%m-%d_%H-%M-%S_", std::localtime(&now));
    const std::string name = date.data() + std::to_string(processNumber());

    std::vector<fs::path> places{pack / "runs"};
    for (const fs::path& folder : userStateFolders())
        places.push_back(folder / "shotglass/runs");
    std::error_code error;
    for (const fs::path& place : places)
        if (fs::create_directories(place / name, error))
            return place / name;
    throw Error(places.back().string(),
                "runs cannot be recorded: " + error.message() + "; copy the pack to a folder that you can write to");
}

/// Writes a file in one step, so that a kill in the middle leaves it as it was.
void replaceFile(const fs::path& path, std::string_view bytes) {
    const fs::path partial = path.parent_path() / ("." + path.filename().string() + ".partial");
    std::ofstream file(partial, std::ios::binary);
    file << bytes;
    file.close();
    const std::error_code error = file ? moveOver(partial, path) : std::error_code(errno, std::generic_category());
    if (error)
        throw Error(path.string(), "cannot be written: " + error.message());
}

} // namespace

Recorder::Recorder(const ArenaRun& played, std::vector<PresetDigest> presets, const fs::path& pack)
    : folder(makeRunFolder(pack)), run(played), digests(std::move(presets)),
      saver(digests, [path = folder / replayName](const std::string& text) { replaceFile(path, text); }) {}

void Recorder::saveAfterCrash() const {
    replaceFile(folder / "crash.replay.json", Replay::of(run, digests).text());
}

fs::path Recorder::report(Replay reported) {
    lastReport = std::move(reported);
    ++reports;
    return saveLastReport();
}

void Recorder::addNote(const std::string& line) {
    std::string& note = lastReport.report.note;
    note += note.empty() ? line : "\n" + line;
    saveLastReport();
}

fs::path Recorder::saveLastReport() const {
    fs::path file = folder / ("report-" + std::to_string(reports) + ".replay.json");
    replaceFile(file, lastReport.text());
    return file;
}

} // namespace shotglass
