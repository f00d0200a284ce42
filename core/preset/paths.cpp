#include "core/preset/paths.h"

#include "core/base/file_system.h"
#include "core/preset/document.h"

namespace shotglass {

namespace fs = std::filesystem;

std::string resolvePath(const std::string& from, const std::string& reference) {
    if (isStock(reference))
        return reference;
    return spelledAsOnDisk(tidyPath(diskPath(from).parent_path() / diskPath(reference)), from);
}

std::string referenceTo(const std::string& from, const std::string& target) {
    if (isStock(target))
        return target;
    const fs::path complete = diskPath(completePath(diskPath(target)));
    const std::string relative =
        pathText(complete.lexically_relative(diskPath(completePath(diskPath(from))).parent_path()));
    // No relative path leads to another drive.
    if (relative.empty())
        return pathText(complete);
    return isStock(relative) ? "./" + relative : relative;
}

Value movedDocument(const Value& document, const std::string& from, const std::string& to) {
    Value moved = document;
    for (const Link& link : linksOf(document))
        moved = moved.with(link.pointer, referenceTo(to, resolvePath(from, link.target)));
    return moved;
}

std::string fileName(const std::string& path) {
    return isStock(path) ? path.substr(path.find_last_of(":/") + 1) : diskPath(path).filename().string();
}

std::string folderOf(const std::string& path) {
    return pathText(diskPath(path).parent_path());
}

std::string presetName(const std::string& path) {
    fs::path name = diskPath(fileName(path));
    if (!isStock(path))
        name = name.stem();
    if (name.has_extension() && findKind(name.extension().string().substr(1)))
        name = name.stem();
    return name.string();
}

} // namespace shotglass
