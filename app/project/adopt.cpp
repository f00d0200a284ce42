#include "app/project/adopt.h"
#include "app/project/files.h"
#include "core/base/file_system.h"
#include "core/base/text.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"
#include "core/sheet/frame_name.h"
#include "core/sheet/sheet_file.h"

namespace shotglass {
namespace {

/// The other files that a picture is made of. Empty for a file that stands alone.
std::set<std::string> partsToCopy(Host& host, const std::string& path) {
    if (!namesNumberedImages(fileName(path)) && !isSheetFile(host.read(path, limits::imageFileBytes)))
        return {};
    Loader reader(host);
    reader.picture(path);
    return reader.partsOf(path).found;
}

/// The files name each other, so they keep their names, and get a folder of their own.
std::string copyWithParts(Project& project, const std::string& path, std::set<std::string> files) {
    const bool isRun = namesNumberedImages(fileName(path));
    const std::string family = isRun ? FrameName(fileName(*files.begin())).family() : presetName(path);
    if (!isRun)
        files.insert(path);
    std::map<std::string, std::string> contents;
    for (const std::string& file : files) {
        // A page that is not found where the sheet names it is looked for beside the sheet.
        const std::string name = liesWithin(file, folderOf(path)) ? referenceTo(path, file) : fileName(file);
        if (!contents.emplace(name, project.host.read(file, limits::imageFileBytes)).second)
            throw Error(path, "two of its pages are named " + inQuotes(name) + "; link to it, or rename one");
    }
    const auto holdsTheSame = [&](const std::string& folder) {
        const auto isThere = [&](const auto& file) {
            return readIfPossible(joinPath(folder, file.first)) == file.second;
        };
        return listFolder(folder, contents.size() * 2 + 2).files.size() == contents.size() &&
               std::ranges::all_of(contents, isThere);
    };
    const std::string usual = joinPath(joinPath(project.root(), "images"), family.empty() ? "frames" : family);
    std::string folder = usual;
    for (int number = 2; fileExists(folder) && !holdsTheSame(folder); ++number)
        folder = usual + "-" + std::to_string(number);
    if (!fileExists(folder)) {
        std::map<std::string, std::string> copies;
        for (auto& [name, bytes] : contents) {
            makeFolder(folderOf(joinPath(folder, name)));
            copies[joinPath(folder, name)] = std::move(bytes);
        }
        writeFiles(copies);
    }
    std::string copy = joinPath(folder, fileName(path));
    project.loader.forget(copy);
    return copy;
}

} // namespace

std::string copyIntoProject(Project& project, const std::string& path) {
    if (const std::set<std::string> parts = partsToCopy(project.host, path); !parts.empty())
        return copyWithParts(project, path, parts);
    const std::string bytes = project.host.read(path, limits::imageFileBytes);
    const std::string folder = joinPath(project.root(), isBulletml(bytes) ? "scripts" : "images");
    std::string copy = joinPath(folder, fileName(path));
    if (fileExists(copy) && project.host.read(copy, limits::imageFileBytes) == bytes)
        return copy;
    const std::filesystem::path name = diskPath(fileName(path));
    copy = Draft(project).freePath(folder, name.stem().string(), name.extension().string());
    makeFolder(folder);
    writeFile(copy, bytes);
    project.loader.forget(copy);
    return copy;
}

} // namespace shotglass
