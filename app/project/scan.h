#pragma once
#include "app/project/content.h"
#include "core/preset/loader.h"

// Reads what has changed on disk. Nothing here touches the project, so it can run on any thread.
namespace shotglass {

/// Differs whenever a file does; all zero if there is none.
using Stamp = std::array<long long, 3>;
using Stamps = std::map<std::string, Stamp>;
Stamp stampOf(const std::string& path);
using PartsOfImages = std::map<std::string, ImageParts>;

struct ScannedFile {
    std::optional<Stamp> known; ///< What the stamp was taken to be; unset for a new file.
    Stamp stamp{};
    Content content;
    std::optional<Problem> imageProblem;
    ImageParts parts;
};

struct Scan {
    std::string root;
    bool rootExists = true;
    std::vector<std::string> folders; ///< Empty if only known files were looked at.
    std::map<std::string, ScannedFile> files;
};

bool isNamedJson(const std::string& path);
/// Reads a preset from the disk. Empty if the file is not a preset, or is a replay.
Content readPreset(const std::string& path);
/// Reads an image from the disk: its picture or else its problem, and its parts.
ScannedFile scanImage(const std::string& path);
/// Reads those known files that have changed. A picture also counts as changed when one of its parts has.
Scan scanKnownFiles(const std::string& root, const Stamps& known, const PartsOfImages& parts);
/// Does the same as `scanKnownFiles`, and also finds new presets in and below the root.
Scan scanFolder(const std::string& root, const Stamps& known = {}, const PartsOfImages& parts = {});

} // namespace shotglass
