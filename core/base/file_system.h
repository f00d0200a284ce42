#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

// Where the systems' files differ. A network share, //server/share, keeps both of its slashes in all of these.
namespace shotglass {

/// Every path that is text must go through this: MinGW's library would otherwise read it as Latin-1.
inline std::filesystem::path diskPath(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}
/// As UTF-8, with forward slashes.
std::string pathText(const std::filesystem::path& path);
/// Without "." and "..", as far as that is possible without asking the disk.
std::string tidyPath(const std::filesystem::path& path);
/// The absolute path, tidied as by `tidyPath`.
std::string completePath(const std::filesystem::path& path);
/// Where letter case makes no difference to the system, the spelling that the disk has, so that one file has one path.
/// What a tidy `path` has in common with `trusted` is not looked up.
std::string spelledAsOnDisk(const std::string& path, const std::string& trusted = "");

/// Gives null and sets errno if it cannot. A std::ifstream would add 400 KB to the games' library.
std::FILE* openToRead(const std::filesystem::path& path);

struct FolderEntry {
    std::string name;
    bool isFolder = false; ///< Or a link to one.
    bool isLink = false;
};
/// Lists a folder, unsorted; empty if it cannot be read. MinGW's directory_iterator finds nothing in a long path.
std::vector<FolderEntry> entriesOf(const std::filesystem::path& folder);
/// Removes what it can of a file, or of a folder with all that it holds. It follows no link.
void removeTree(const std::filesystem::path& path);

/// Lifts Windows' limit of 260 characters from the paths of this process. A program calls it before all else.
void allowLongPaths();

/// Puts a finished file in the place of another in one step. If that cannot be done, both stay as they are.
std::error_code moveOver(const std::filesystem::path& finished, const std::filesystem::path& old);

} // namespace shotglass
