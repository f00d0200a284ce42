#pragma once
#include "app/export/effects/effect_export.h"
#include "core/shield/shield.h"

namespace shotglass {

Value describeShield(const Shield& shield, const EngineData& data);

} // namespace shotglass
