#pragma once
#include "core/preset/loader.h"

namespace shotglass {

/// Replaces a file only with a complete new one. It keeps the permissions, and writes through a symbolic link.
void writeFile(const std::string& path, std::string_view bytes);
/// Throws the error that `writeFile` would, as far as that can be known without writing.
void requireWritable(const std::string& path);
/// Throws if `path` is `preset` or a file that it uses.
void requireNotSource(const std::string& path, const Loaded& preset);
void makeFolder(const std::string& path);

/// True also for a symbolic link that leads nowhere.
bool fileExists(const std::string& path);
bool isFolder(const std::string& path);
bool sameFile(const std::string& a, const std::string& b);
std::string absolutePath(const std::string& path);
std::string joinPath(const std::string& folder, const std::string& name);

/// A folder that holds this file is an exported pack: its presets are copies, not part of the project around it.
constexpr const char* packMarker = ".shotglass-pack";

struct FolderListing {
    std::vector<std::string> folders;
    std::vector<std::string> files;
};
/// What is in and below a folder, sorted, without hidden entries and packs. It stops after `most` entries.
FolderListing listFolder(const std::string& folder, std::size_t most = SIZE_MAX);

/// Whether a file is meant as a preset: named .json, and not well-formed JSON without a "shotglass" key.
bool isPresetFile(Host& host, const std::string& path);
/// The presets that a path stands for: itself, or those in and below a folder.
std::vector<std::string> presetsAt(Host& host, const std::string& path);

} // namespace shotglass
