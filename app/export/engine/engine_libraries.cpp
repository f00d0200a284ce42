#include "app/export/engine/engine_libraries.h"
#include "app/export/output/installed_files.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include <QSysInfo>

namespace shotglass {
namespace {

constexpr const char* browserSystem = "web";
constexpr std::string_view cureForLibraries = "./dev libraries builds them all";

/// The files of each system's library, below the folder of libraries. One that a user has added goes along too.
const std::map<std::string, std::vector<std::string>>& filesOfSystems() {
    static const std::map<std::string, std::vector<std::string>> all{
        {"linux-x86_64", {"libshotglass.so"}},   {"linux-arm64", {"libshotglass.so"}},
        {"windows-x86_64", {"shotglass.dll"}},   {"macos-x86_64", {"libshotglass.dylib"}},
        {"macos-arm64", {"libshotglass.dylib"}}, {browserSystem, {"shotglass.wasm", "shotglass-core.mjs"}}};
    return all;
}

std::string ownSystem() {
    const QString product = QSysInfo::productType();
    return utf8((product == "windows" || product == "macos" ? product : "linux") + "-" +
                QSysInfo::buildCpuArchitecture());
}

bool engineRunsOn(ExportTarget engine, const std::string& system) {
    if (engine == ExportTarget::Js)
        return system == browserSystem;
    return engine == ExportTarget::Godot4 || system != browserSystem;
}

/// With its slash, unless it is empty.
std::string folderOfLibrary(ExportTarget engine, const std::string& system) {
    return engine == ExportTarget::Js ? "" : homeOf(engine) + "bin/" + system + "/";
}

std::string folderOfLicences(ExportTarget engine) {
    return homeOf(engine) + "licences/";
}

/// Whether a system's library is among the files of an export.
bool holdsLibrary(const std::set<std::string>& names, ExportTarget engine, const std::string& system) {
    const std::string folder = folderOfLibrary(engine, system);
    const auto known = filesOfSystems().find(system);
    if (known == filesOfSystems().end())
        return std::ranges::any_of(names, [&](const std::string& name) { return name.starts_with(folder); });
    return std::ranges::all_of(known->second, [&](const std::string& file) { return names.contains(folder + file); });
}

void requireLibraryToRun(const std::set<std::string>& names, ExportTarget engine) {
    const bool isJs = engine == ExportTarget::Js;
    const std::string system = isJs ? browserSystem : ownSystem();
    if (!holdsLibrary(names, engine, system))
        throw Error(installedPath("libraries/" + system),
                    isJs ? "the library for JavaScript is missing; " + std::string(cureForLibraries)
                         : "the library for this computer is missing; ./dev run builds it, and " +
                               std::string(cureForLibraries));
}

/// Someone with more libraries may have exported here before. Adds those that stay to `names`.
void keepOtherLibraries(Export& out, std::set<std::string>& names) {
    Manifest manifest = readManifest(out.folder);
    for (const auto& [name, file] : manifest.targets[targetName(out.job.to)].files) {
        const std::string path = joinPath(out.folder, name);
        if (file.version.empty() || names.contains(name) || !fileExists(path))
            continue;
        if (file.version == programVersion()) {
            out.keep(name);
            names.insert(name);
        } else if (!name.starts_with(folderOfLicences(out.job.to))) {
            // If it stayed, the game might play differently on that system, and nobody would be told.
            out.intake.losses.push_back(
                {path, "",
                 "is of Shotglass " + file.version +
                     " and would be removed, since this Shotglass has no library to replace it; " +
                     std::string(cureForLibraries)});
        }
    }
}

void remarkOnMissingSystems(Export& out, const std::set<std::string>& names) {
    std::vector<std::string> missing;
    for (const auto& [system, files] : filesOfSystems())
        if (engineRunsOn(out.job.to, system) && !holdsLibrary(names, out.job.to, system))
            missing.push_back(system);
    if (!missing.empty())
        out.remarks.push_back("To ship the game for " + join(missing, ", ") + ", Shotglass needs more libraries; " +
                              std::string(cureForLibraries) + ".");
}

} // namespace

std::map<std::string, std::string> installedLibraries(ExportTarget engine) {
    const std::string top = installedPath("libraries");
    std::map<std::string, std::string> files;
    for (const std::string& path : listFolder(top).files) {
        const std::string name = referenceFromFolder(top, path);
        const std::size_t slash = name.find('/');
        const std::string system = name.substr(0, slash);
        if (system == "licences")
            files[folderOfLicences(engine) + name.substr(slash + 1)] = path;
        else if (slash != std::string::npos && engineRunsOn(engine, system))
            files[folderOfLibrary(engine, system) + name.substr(slash + 1)] = path;
    }
    return files;
}

void planLibraries(Export& out) {
    std::set<std::string> names;
    const std::map<std::string, std::string> installed = installedLibraries(out.job.to);
    std::vector<std::pair<std::string, std::string>> files(installed.begin(), installed.end());
    // Windows will not replace the library of a running game. Since that comes first, nothing is replaced then.
    std::stable_partition(
        files.begin(), files.end(),
        [own = folderOfLibrary(out.job.to, ownSystem())](const auto& file) { return file.first.starts_with(own); });
    for (const auto& file : files) {
        names.insert(file.first);
        out.then([&out, file] { out.writeOfRelease(file.first, out.loader.host.read(file.second, SIZE_MAX)); });
    }
    requireLibraryToRun(names, out.job.to);
    keepOtherLibraries(out, names);
    remarkOnMissingSystems(out, names);
}

} // namespace shotglass
