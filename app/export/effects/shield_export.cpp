#include "app/export/effects/shield_export.h"
#include "app/export/effects/sprite_export.h"
#include "app/export/engine/without_fields.h"
#include "core/fields/declare.h"

namespace shotglass {

Value describeShield(const Shield& shield, const EngineData& data) {
    // Rows, since a Lua file may hold only 65,536 tables.
    std::vector<ShieldHit> inOrder = shield.hits;
    std::ranges::stable_sort(inOrder, {}, &ShieldHit::tick);
    Value::Array hits;
    for (const ShieldHit& hit : inOrder)
        hits.emplace_back(Value::Array{hit.tick, hit.at.x, hit.at.y, hit.damage});
    return withoutFields(encoded(shield), &Shield::healthCurve, &Shield::healthTime)
        .with("/bloom_color", colorRow(bloomColorOf(shield)))
        .with(pointerTo(&Shield::hits), hits)
        .with(pointerTo(&Shield::color), colorRow(shield.color))
        .with(pointerTo(&Shield::sprite), describeCarriedSprite(shield.sprite, data))
        .with(pointerTo(&Shield::ramp), shield.ramp ? data.image("ramp", *shield.ramp->baked()) : Value())
        .with(pointerTo(&Shield::texture),
              shield.texture ? data.image("texture", *Shape::of(shield.texture->first())->level(0)) : Value());
}

EffectExport shieldExport() {
    return {.kind = Shield::kind,
            .live = {.describe = withPreset(describeShield)},
            .withoutSprite = withoutCarriedSprite<Shield>};
}

} // namespace shotglass
