#pragma once
#include "core/base/limits.h"
#include "core/preset/loader.h"

namespace shotglass {

/// Replaces a file only with a complete new one. It keeps the permissions, and writes through a symbolic link.
void writeFile(const std::string& path, std::string_view bytes);
/// Replaces the file at `path` with a finished one, or throws.
void moveIntoPlace(const std::string& finished, const std::string& path);
/// Writes all the files, by their paths, or else puts back those that it had written.
void writeFiles(const std::map<std::string, std::string>& files);
/// Throws the error that `writeFile` would, as far as that can be known without writing.
void requireWritable(const std::string& path);
void makeFolder(const std::string& path);
/// The first `most` bytes of a regular file, whatever they are.
std::optional<std::string> readIfPossible(const std::string& path, std::size_t most = limits::imageFileBytes);

/// Whether there is anything at a path, even a symbolic link that leads nowhere.
bool fileExists(const std::string& path);
bool isFolder(const std::string& path);
bool sameFile(const std::string& a, const std::string& b);
std::string absolutePath(const std::string& path);
/// Absolute, and with every symbolic link followed.
std::string realPath(const std::string& path);
std::string joinPath(const std::string& folder, const std::string& name);
/// How a file in `folder` refers to `path`.
std::string referenceFromFolder(const std::string& folder, const std::string& path);
/// A folder and each one above it, as absolute paths.
std::vector<std::string> foldersUpFrom(const std::string& folder);
/// Whether `path` is spelled as `folder` or something below it.
bool liesWithin(const std::string& path, const std::string& folder);

/// A folder that holds this file is an exported pack: its presets are copies, not part of the project around it.
constexpr const char* packMarker = ".shotglass-pack";
constexpr const char* packArenaName = "arena.json";

struct FolderListing {
    std::vector<std::string> folders;
    std::vector<std::string> files;
};
/// What is in and below a folder, sorted, without hidden entries and packs. It stops after `most` entries.
FolderListing listFolder(const std::string& folder, std::size_t most = SIZE_MAX);

/// Whether a file of any name holds a preset, sound or broken.
bool holdsPreset(const std::string& path);
/// Whether a file is meant as a preset: named .json, and not another program's. One that cannot be read may be one.
bool isPresetFile(Host& host, const std::string& path);
/// The presets that a path stands for: itself, or those in and below a folder.
std::vector<std::string> presetsAt(Host& host, const std::string& path);

} // namespace shotglass
