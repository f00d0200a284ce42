#include "app/export/effects/sprite_export.h"
#include "app/export/engine/without_fields.h"
#include "core/fields/declare.h"
#include "core/shield/shield.h"

namespace shotglass {
namespace {

Value describeShield(const Shield& shield, const EngineData& data) {
    if (shield.bloom > 0)
        data.warn("the engine's module leaves out the shield's bloom; a sheet has it");
    // Rows, since a Lua file may hold only 65,536 tables.
    std::vector<ShieldHit> inOrder = shield.hits;
    std::ranges::stable_sort(inOrder, {}, &ShieldHit::tick);
    Value::Array hits;
    for (const ShieldHit& hit : inOrder)
        hits.emplace_back(Value::Array{hit.tick, hit.at.x, hit.at.y, hit.damage});
    return withoutFields(encoded(shield), &Shield::healthCurve, &Shield::healthTime, &Shield::bloom)
        .with(pointerTo(&Shield::hits), hits)
        .with(pointerTo(&Shield::color), colorRow(shield.color))
        .with(pointerTo(&Shield::sprite), describeCarriedSprite(shield.sprite, data))
        .with(pointerTo(&Shield::ramp),
              shield.ramp ? data.image("ramp", asOpaqueRamps(*shield.ramp->baked())) : Value())
        .with(pointerTo(&Shield::texture),
              shield.texture ? data.image("texture", asOpaqueShape(*Shape::of(shield.texture->first())->level(0)))
                             : Value());
}

} // namespace

EffectExport shieldExport() {
    return {.kind = Shield::kind,
            .live = {.engines = {ExportTarget::Love, ExportTarget::Godot}, .describe = withPreset(describeShield)},
            .withoutSprite = withoutCarriedSprite<Shield>};
}

} // namespace shotglass
