#pragma once
#include "app/project/project.h"

namespace shotglass {

/// The path under which the project uses an image: where it is if that is inside the project, else a copy in images/.
/// Throws if it is no image.
std::string adoptImage(Project& project, const std::string& file);

/// Makes presets of a kind from an artist's file, in one undo step. Gives their paths; `warnings` takes what the reader
/// has to say.
std::vector<std::string> importInto(Project& project, const std::string& file, const std::string& kind,
                                    std::vector<std::string>& warnings);

/// Writes the demo arena and all that it uses into a folder, as files to edit.
void writeDemoProject(const std::string& folder);

} // namespace shotglass
