#pragma once
#include "app/export/effects/effect_export.h"
#include "core/laser/laser.h"

namespace shotglass {

Value describeBullet(const Bullet& bullet, const EngineData& data);
Value describeLaser(const Laser& laser, const EngineData& data);
/// Null if it is unset.
Value describeBurstIfSet(const Ref<Burst>& burst, const EngineData& data);

} // namespace shotglass
