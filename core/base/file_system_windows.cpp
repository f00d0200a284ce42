#include "core/base/file_system.h"

#include <windows.h>
// It needs the one above.
#include <winternl.h>

#include <algorithm>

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

/// Symbolic links and junctions. The folders of OneDrive are reparse points too, but stand for no other.
bool isLink(const WIN32_FIND_DATAW& found) {
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(found.dwReserved0);
}

/// What matches a path, whose last name may be a *.
std::vector<FolderEntry> entriesMatching(const fs::path& pattern) {
    std::vector<FolderEntry> entries;
    WIN32_FIND_DATAW found;
    const HANDLE search = FindFirstFileW(pattern.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE)
        return entries;
    do {
        if (const std::string name = pathText(found.cFileName); name != "." && name != "..")
            entries.push_back({name, (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0, isLink(found)});
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return entries;
}

void removeEntry(const fs::path& folder, const FolderEntry& entry) {
    const fs::path path = folder / diskPath(entry.name);
    if (entry.isFolder && !entry.isLink)
        for (const FolderEntry& inner : entriesOf(path))
            removeEntry(path, inner);
    if (entry.isFolder)
        RemoveDirectoryW(path.c_str());
    else
        DeleteFileW(path.c_str());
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

std::FILE* openToRead(const fs::path& path) {
    return _wfopen(path.c_str(), L"rb");
}

std::vector<FolderEntry> entriesOf(const fs::path& folder) {
    return folder.empty() ? std::vector<FolderEntry>() : entriesMatching(folder / "*");
}

void removeTree(const fs::path& path) {
    // The search also answers to wildcards and to short names.
    for (const FolderEntry& entry : entriesMatching(path))
        if (CompareStringOrdinal(diskPath(entry.name).c_str(), -1, path.filename().c_str(), -1, TRUE) == CSTR_EQUAL)
            removeEntry(path.parent_path(), entry);
}

// Windows sets this flag of a process only if both its manifest and the registry ask for it. Go's runtime sets it as
// here. The documented way, a prefix of \\?\ to every path, fails in MinGW's library.
void allowLongPaths() {
    constexpr BYTE isLongPathAwareProcess = 0x80;
    auto* const function = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "RtlGetCurrentPeb"));
    BYTE& flags = reinterpret_cast<PEB*(NTAPI*)()>(function)()->Reserved2[0];
    flags |= isLongPathAwareProcess;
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
    return std::make_error_code(std::errc::device_or_resource_busy);
}

} // namespace shotglass
