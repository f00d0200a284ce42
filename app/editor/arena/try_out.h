#pragma once
#include "core/arena/arena.h"
#include "core/preset/loader.h"

namespace shotglass {

/// An arena with a preset put where it will be seen. Null if that needs no change.
std::shared_ptr<const Arena> tryingOut(const Loaded& arena, const Loaded& tried);

} // namespace shotglass
