#pragma once
#include "core/preset/loader.h"

namespace shotglass {

/// File contents by their paths within one folder.
using FileSet = std::map<std::string, std::string>;

/// A preset as `name`, with a copy of every preset and image that it uses, in a folder for each kind.
/// With `copyStock`, stock presets become files too, which their user can then edit.
FileSet bundle(Loader& loader, const std::string& preset, const std::string& name, bool copyStock);

} // namespace shotglass
