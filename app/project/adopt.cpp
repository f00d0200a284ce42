#include "app/project/adopt.h"
#include "app/project/files.h"
#include "core/base/file_system.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"

namespace shotglass {

std::string copyIntoProject(Project& project, const std::string& path) {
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
