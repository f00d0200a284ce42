#pragma once

#include "core/base/problem.h"
#include "core/preset/kind.h"

// All that is known of format 1 is in the files of this name, and in resources/format-1.
namespace shotglass {

/// Rewrites the fields of a format 1 file, and of the presets within it, so that they mean the same in the present
/// format. It reports the bad values of fields that are gone, and leaves all other mistakes in place.
Value migratedFromFormat1(const Kind& kind, const Value& fields, Problems& problems);

} // namespace shotglass
