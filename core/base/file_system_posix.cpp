#include "core/base/file_system.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>

namespace shotglass {

std::string pathText(const std::filesystem::path& path) {
    return path.generic_string();
}

std::string tidyPath(const std::filesystem::path& path) {
    return pathText(path.lexically_normal());
}

std::string completePath(const std::filesystem::path& path) {
#ifdef __EMSCRIPTEN__
    // The library for browsers has no working folder, and a page's is the root.
    return tidyPath("/" / path);
#else
    if (path.is_absolute())
        return tidyPath(path);
    // With std::filesystem::absolute, zig would link its streams and locales into the games' library.
    std::array<char, PATH_MAX> folder{};
    if (!getcwd(folder.data(), folder.size()))
        throw std::system_error(errno, std::generic_category(), "the working folder cannot be found");
    return tidyPath(folder.data() / path);
#endif
}

std::string spelledAsOnDisk(const std::string& path, const std::string& /*trusted*/) {
    return path;
}

std::FILE* openToRead(const std::filesystem::path& path) {
    return std::fopen(path.c_str(), "rb");
}

std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        entries.push_back({pathText(entry.path().filename()), entry.is_directory(ignored), entry.is_symlink(ignored)});
    return entries;
}

void removeTree(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

void allowLongPaths() {}

std::error_code moveOver(const std::filesystem::path& finished, const std::filesystem::path& old) {
    std::error_code error;
    std::filesystem::rename(finished, old, error);
    return error;
}

} // namespace shotglass
