#pragma once

#include "core/base/problem.h"
#include "core/fields/field.h"

#include <optional>

namespace shotglass {

/// What a script does in its first seconds, at the usual rank and speed. A script's text tells none of this.
struct ScriptTrial {
    std::size_t mostBullets = 0;
    int lastShotTick = 0;
    std::optional<Problem> fault;
};

const ScriptTrial& trialOf(const ScriptPtr& script);

} // namespace shotglass
