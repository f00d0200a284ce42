#pragma once

#include "core/base/problem.h"
#include "core/base/value.h"

namespace shotglass {

/// An item of a format 1 project's `exports`, which is at `pointer`, so that it exports the same in the present format.
/// It reports the mistakes that the present format would not notice, and leaves all others in place.
Value migratedJob(const Value& job, const std::string& pointer, Problems& problems);

} // namespace shotglass
