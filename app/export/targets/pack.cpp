#include "app/export/output/installed_files.h"
#include "app/export/targets/plans.h"
#include "app/export/targets/targets.h"
#include "app/project/files.h"
#include "core/authoring/editor_resources.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include <QSysInfo>

namespace shotglass {
namespace {

void writeInPack(Export& out, const std::string& name, std::string_view bytes, bool executable = false) {
    out.write(out.inputs.front(), name, bytes, executable);
}

/// The marker would hide a project's presets from it. Those that the pack would replace are the WriteGuard's matter.
void requireNoProjectIn(Export& out) {
    constexpr std::size_t mostEntries = 20'000;
    if (fileExists(joinPath(out.job.folder, packMarker)))
        return;
    for (const std::string& path : listFolder(out.job.folder, mostEntries).files)
        if (isPresetFile(out.loader.host, path) && !out.loader.document(path).isNull() &&
            !out.intake.bundle.parts.contains(referenceFromFolder(out.job.folder, path)))
            throw Error(path, "is a preset, and a pack needs a folder of its own; choose another folder");
}

/// Copies the folder that `program` lies in, from among the files that are installed with Shotglass.
void planPlayer(Export& out, const std::string& program, const std::string& cure) {
    const std::string player = installedPath(program);
    if (!fileExists(player))
        throw Error(player, "the pack's player is missing; " + cure);
    for (const std::string& path : listFolder(folderOf(player)).files)
        out.then([&out, path, player] {
            const bool isExecutable = fileName(path) == "play";
            writeInPack(out, referenceTo(player, path), out.loader.host.read(path, SIZE_MAX), isExecutable);
        });
}

/// Gives the names of the files.
Value::Array writeArena(Export& out) {
    requireNoProjectIn(out);
    Bundle& bundle = out.intake.bundle;
    // The player must be able to read it.
    Loader(bundle).require(packArenaName);
    // First, so that a pack cut short can be exported again.
    writeInPack(out, packMarker, "");
    Value::Array names;
    for (const auto& part : bundle.parts) {
        writeInPack(out, part.first, bundle.read(part.first, SIZE_MAX));
        names.emplace_back(part.first);
    }
    return names;
}

} // namespace

ExportJob::Platform platformOf(const ExportJob& job) {
    using Platform = ExportJob::Platform;
    if (job.platform != Platform::Own)
        return job.platform;
    return QSysInfo::productType() == "windows" ? Platform::Windows : Platform::Linux;
}

void planPack(Export& out) {
    const bool isForWindows = platformOf(out.job) == ExportJob::Platform::Windows;
    out.then([&out, isForWindows] {
        writeArena(out);
        writeInPack(out, "README.txt",
                    std::string(editorResource(isForWindows ? "pack/windows.txt" : "pack/linux.txt")) + "\n" +
                        std::string(editorResource("pack/playing.txt")));
    });
    if (isForWindows)
        planPlayer(out, "windows/play.exe", "./dev windows player builds it");
    else
        planPlayer(out, "player/play", "install Shotglass again");
}

void planWebPack(Export& out) {
    // A page cannot list a folder, so it is told what to fetch.
    out.then([&out] {
        const std::string title = split(fileName(out.inputs.front().name), '.').front();
        writeInPack(out, "files.json", writeJson(Value::object({{"title", title}, {"names", writeArena(out)}})));
    });
    planPlayer(out, "web/player.wasm", "./dev web builds it");
}

} // namespace shotglass
