#pragma once
#include "app/export/output/export.h"

namespace shotglass {

/// The libraries and licences that this Shotglass has for an engine: where each is installed, by its name in the
/// export.
std::map<std::string, std::string> installedLibraries(ExportTarget engine);
/// Queues those, and keeps the other systems' libraries that the folder has from this release.
/// Throws if the game could not run on this computer.
void planLibraries(Export& out);

} // namespace shotglass
