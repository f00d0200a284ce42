#pragma once
#include "core/preset/loader.h"

// Images whose names count the frames of an animation.
namespace shotglass {

/// What a preset's `image` names for a file or a folder: the run of numbered images that the folder holds or the file
/// begins, or else the file itself. Throws for a folder that does not hold exactly one run.
std::string imageOrItsRun(Loader& loader, const std::string& path);
/// Whether a folder holds one run of numbered files and nothing else.
bool holdsOnlyARun(const std::string& folder);

} // namespace shotglass
