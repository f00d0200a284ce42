#pragma once
#include <string>

namespace shotglass {

/// Writes the demo arenas and all that they use into a folder, as files to edit.
void writeDemoProject(const std::string& folder);

} // namespace shotglass
