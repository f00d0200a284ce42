#include "player/recorder.h"

#include "core/base/file_system.h"
#include "core/base/resources.h"
#include "player/system.h"

#include <png.h>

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

/// A kill in the middle leaves the file as it was.
void replaceFile(const fs::path& path, std::string_view bytes) {
    const fs::path partial = path.parent_path() / ("." + path.filename().string() + ".partial");
    std::ofstream file(partial, std::ios::binary);
    file << bytes;
    file.close();
    const std::error_code error = file ? moveOver(partial, path) : std::error_code(errno, std::generic_category());
    if (error)
        throw Error(path.string(), "cannot be written: " + error.message());
}

void writeScreenshot(const fs::path& path, const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
    if (!png_image_write_to_file(&png, path.string().c_str(), 0, image.pixels.data(), 0, nullptr))
        throw Error(path.string(), std::string("cannot be written: ") + png.message);
}

} // namespace

Recorder::Recorder(const ArenaRun& played, std::vector<PresetDigest> presets, const fs::path& pack)
    : folder(makeRunFolder(pack)), run(played), digests(std::move(presets)),
      saver(digests, [path = folder / replayName](const std::string& text) { replaceFile(path, text); }) {}

void Recorder::saveAfterCrash() const {
    replaceFile(folder / "crash.replay.json", Replay::of(run, digests).text());
}

void Recorder::addNote(const fs::path& report, const std::string& line) {
    std::ofstream file(report / "note.txt", std::ios::app);
    if (!(file << line << '\n' << std::flush))
        throw Error((report / "note.txt").string(), "cannot be written: " + std::generic_category().message(errno));
}

fs::path Recorder::report(const Image& screenshot, const std::string& gpu) {
    fs::path place = folder / ("report-" + std::to_string(++reports));
    if (std::error_code error; !fs::create_directories(place, error))
        throw Error(place.string(), "cannot be made: " + error.message());
    replaceFile(place / replayName, Replay::of(run, digests).text());
    writeScreenshot(place / "screenshot.png", screenshot);
    replaceFile(place / "system.txt", "GPU: " + gpu + "\nShotglass: " + std::string(programVersion()) +
                                          "\nTick: " + std::to_string(run.tick()) + "\n");
    return place;
}

} // namespace shotglass
