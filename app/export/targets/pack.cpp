#include "app/export/targets/plans.h"
#include "app/export/targets/targets.h"
#include "app/project/bundle.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "app/project/qt_text.h"
#include "core/authoring/editor_resources.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include "player/decoded_images.h"
#include <QCoreApplication>
#include <QSysInfo>

namespace shotglass {
namespace {

/// The marker would hide a project's presets from it. Those that the pack would replace are the WriteGuard's matter.
void requireNoProjectIn(Export& out) {
    constexpr std::size_t mostEntries = 20'000;
    if (fileExists(joinPath(out.job.folder, packMarker)))
        return;
    for (const std::string& path : listFolder(out.job.folder, mostEntries).files)
        if (isPresetFile(out.loader.host, path) && !out.loader.document(path).isNull() &&
            !out.hasWritten(referenceTo(joinPath(out.job.folder, "x"), path)))
            throw Error(path, "is a preset, and a pack needs a folder of its own; choose another folder");
}

/// Copies the folder that `program` lies in, from among the files that are installed with Shotglass.
void planPlayer(Export& out, const std::string& program, const std::string& cure) {
    const std::string player =
        joinPath(utf8(QCoreApplication::applicationDirPath()), "../libexec/shotglass/" + program);
    if (!fileExists(player))
        throw Error(player, "the pack's player is missing; " + cure);
    for (const std::string& path : listFolder(folderOf(player)).files)
        out.then([&out, path, player] {
            const bool isExecutable = fileName(path) == "play";
            out.write(referenceTo(player, path), out.loader.host.read(path, SIZE_MAX), isExecutable);
        });
}

void planDecodedImage(Export& out, const std::string& folder, const PicturePtr& picture, Value::Array& names) {
    Value::Array milliseconds;
    for (const Picture::Frame& frame : picture->frames) {
        names.emplace_back(decodedFrame(folder, milliseconds.size()));
        out.then([&out, name = decodedFrame(folder, milliseconds.size()), image = frame.image] {
            out.write(name, pngBytes(*image));
        });
        milliseconds.emplace_back(frame.milliseconds);
    }
    Value::Array tags;
    for (const Picture::Tag& tag : picture->tags)
        tags.push_back(Value::object({{"name", tag.name},
                                      {"first", tag.first},
                                      {"last", tag.last},
                                      {"direction", static_cast<int>(tag.direction)}}));
    names.emplace_back(decodedIndex(folder));
    out.write(decodedIndex(folder), writeJson(Value::object({{"milliseconds", milliseconds}, {"tags", tags}})));
}

/// Gives the names of the files. Images that the player cannot read are written decoded too.
Value::Array planArena(Export& out, bool (*playerReads)(std::string_view image)) {
    // First, so that a pack cut short can be exported again.
    out.write(packMarker, "");
    Value::Array names;
    std::set<std::string> decoded;
    for (const auto& [name, bytes] : bundle(out.loader, out.inputs.front().loaded->path, "arena.json", true)) {
        out.write(name, bytes);
        names.emplace_back(name);
        if (!name.starts_with("images/") || decoded.contains(decodedFolder(bytes)))
            continue;
        decoded.insert(decodedFolder(bytes));
        if (!playerReads(bytes))
            planDecodedImage(out, decodedFolder(bytes),
                             std::make_shared<const Picture>(out.loader.host.decodeImage(bytes)), names);
    }
    requireNoProjectIn(out);
    return names;
}

void requireOneArena(const Export& out) {
    if (out.inputs.size() > 1)
        throw Error(out.inputs[1].loaded->path, "is a second arena, and a pack holds one; name the arena to export");
}

} // namespace

ExportJob::Platform platformOf(const ExportJob& job) {
    using Platform = ExportJob::Platform;
    if (job.platform != Platform::Own)
        return job.platform;
    return QSysInfo::productType() == "windows" ? Platform::Windows : Platform::Linux;
}

void planPack(Export& out) {
    requireOneArena(out);
    const bool isForWindows = platformOf(out.job) == ExportJob::Platform::Windows;
    out.then([&out, isForWindows] {
        planArena(out, isBuiltInImage);
        out.write("README.txt", std::string(editorResource(isForWindows ? "pack/windows.txt" : "pack/linux.txt")) +
                                    "\n" + std::string(editorResource("pack/playing.txt")));
    });
    if (isForWindows)
        planPlayer(out, "windows/play.exe", "./dev windows player builds it");
    else
        planPlayer(out, "player/play", "install Shotglass again");
}

void planWebPack(Export& out) {
    requireOneArena(out);
    // A page cannot list a folder, so it is told what to fetch.
    out.then([&out] {
        const std::string title = split(fileName(out.inputs.front().name), '.').front();
        out.write("files.json", writeJson(Value::object({{"title", title}, {"names", planArena(out, isPng)}})));
    });
    planPlayer(out, "web/player.wasm", "./dev web builds it");
}

} // namespace shotglass
