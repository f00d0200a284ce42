#pragma once
#include "app/export/effects/effect_export.h"
#include "core/pattern/pattern.h"

namespace shotglass {

Value describePattern(const Pattern& pattern, const EngineData& data);

} // namespace shotglass
