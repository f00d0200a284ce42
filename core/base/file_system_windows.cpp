#include "core/base/file_system.h"

#include <windows.h>

#include <algorithm>
#include <fstream>

namespace shotglass {
namespace {

namespace fs = std::filesystem;

/// MinGW's library takes such a path for one on the present drive.
bool isOnShare(const fs::path& path) {
    return pathText(path).starts_with("//");
}

std::string lastNameOnDisk(const fs::path& path) {
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return pathText(path.filename());
    FindClose(search);
    // The search also answers to wildcards and to short names.
    const bool isSameName = CompareStringOrdinal(found.cFileName, -1, path.filename().c_str(), -1, TRUE) == CSTR_EQUAL;
    return pathText(isSameName ? fs::path(found.cFileName) : path.filename());
}

/// A program that only reads a file usually lets others write to it, but not replace it.
bool overwriteInPlace(const fs::path& finished, const fs::path& old) {
    std::ifstream source(finished, std::ios::binary);
    // Not emptied first, so that the space it has on a full disk is not given up.
    std::fstream target(old, std::ios::binary | std::ios::in | std::ios::out);
    std::error_code error;
    const std::uintmax_t size = fs::file_size(finished, error);
    if (!source || !target || error)
        return false;
    fs::resize_file(old, size, error);
    return !error && (size == 0 || target << source.rdbuf() << std::flush);
}

} // namespace

std::string pathText(const fs::path& path) {
    const std::u8string wide = path.u8string();
    std::string text(wide.begin(), wide.end());
    std::ranges::replace(text, '\\', '/');
    return text;
}

std::string tidyPath(const fs::path& path) {
    const std::string tidy = pathText(path.lexically_normal());
    return isOnShare(path) && !tidy.starts_with("//") ? "/" + tidy : tidy;
}

std::string completePath(const fs::path& path) {
    std::string complete = tidyPath(isOnShare(path) ? path : fs::absolute(path));
    if (complete.size() > 1 && complete[1] == ':')
        CharUpperBuffA(complete.data(), 1);
    return complete;
}

std::string spelledAsOnDisk(const std::string& path, const std::string& trusted) {
    std::string spelled;
    for (std::size_t start = 0; start < path.size();) {
        const std::size_t end = std::min(path.find('/', start), path.size());
        const std::string name = path.substr(start, end - start);
        const bool isKnown = name.empty() || name.ends_with(':') || trusted.starts_with(spelled + name + "/");
        spelled += (isKnown ? name : lastNameOnDisk(diskPath(spelled + name))) + path.substr(end, 1);
        start = end + 1;
    }
    return spelled;
}

std::error_code moveOver(const fs::path& finished, const fs::path& old) {
    // Virus scanners and indexers hold a file for a moment.
    constexpr int attempts = 10;
    constexpr DWORD pauseMilliseconds = 50;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        if (MoveFileExW(finished.c_str(), old.c_str(), MOVEFILE_REPLACE_EXISTING))
            return {};
        if (const DWORD error = GetLastError(); error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
            return {static_cast<int>(error), std::system_category()};
        Sleep(pauseMilliseconds);
    }
    if (!overwriteInPlace(finished, old))
        return std::make_error_code(std::errc::device_or_resource_busy);
    DeleteFileW(finished.c_str());
    return {};
}

} // namespace shotglass
