#include "core/base/file_system.h"

namespace shotglass {

std::string pathText(const std::filesystem::path& path) {
    return path.generic_string();
}

std::string tidyPath(const std::filesystem::path& path) {
    return pathText(path.lexically_normal());
}

std::string completePath(const std::filesystem::path& path) {
    return tidyPath(std::filesystem::absolute(path));
}

std::string spelledAsOnDisk(const std::string& path, const std::string& /*trusted*/) {
    return path;
}

std::error_code moveOver(const std::filesystem::path& finished, const std::filesystem::path& old) {
    std::error_code error;
    std::filesystem::rename(finished, old, error);
    return error;
}

} // namespace shotglass
