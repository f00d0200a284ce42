#pragma once
#include "app/project/project.h"

namespace shotglass {

/// Copies an image into the project's images folder, unless the same is there already, and gives the copy's path.
/// A sheet's pages and a run's frames come along.
std::string copyIntoProject(Project& project, const std::string& path);

} // namespace shotglass
