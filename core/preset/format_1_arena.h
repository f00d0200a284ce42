#pragma once

#include "core/base/problem.h"
#include "core/base/value.h"

namespace shotglass {

/// What changes in an arena besides its defaults, which it has been given already.
Value migratedArena(Value arena, Problems& problems);

} // namespace shotglass
