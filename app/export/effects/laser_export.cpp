#include "app/export/effects/bullet_export.h"
#include "app/export/engine/without_fields.h"
#include "core/fields/declare.h"
#include "core/laser/laser_draw.h"

namespace shotglass {

Value describeLaser(const Laser& laser, const EngineData& data) {
    return withoutFields(encoded(laser), &Laser::ramp)
        .with("/hit_radius", laser.head()->hitRadius)
        .with("/size", laser.head()->size)
        .with("/height", laser.head()->size)
        .with("/look", lookRow(LaserDraw::lookOf(laser, data.atlas.rowOf(laser.ramp->baked()))));
}

EffectExport laserExport() {
    return {.kind = Laser::kind, .live = {.describe = withPreset(describeLaser)}};
}

} // namespace shotglass
