#pragma once

#include <filesystem>
#include <string>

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
/// Tidy and absolute.
std::string completePath(const std::filesystem::path& path);
/// Where letter case makes no difference to the system, the spelling that the disk has, so that one file has one path.
/// What a tidy `path` has in common with `trusted` is not looked up.
std::string spelledAsOnDisk(const std::string& path, const std::string& trusted = "");

/// Puts a finished file in the place of another, also while another program has that open, if it can be done at all.
std::error_code moveOver(const std::filesystem::path& finished, const std::filesystem::path& old);

} // namespace shotglass
