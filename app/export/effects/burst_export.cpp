#include "app/export/effects/bullet_export.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

Value describeBurst(const Burst& burst, const EngineData& data) {
    Value::Array layers;
    for (const BurstLayer& layer : burst.layers)
        layers.push_back(Value::object({{"count", layer.count},
                                        {"hue", layer.hue},
                                        {"blend", choiceName(&BulletArt::blend, layer.blend)},
                                        {"look", lookRow(data.atlas.lookOf(layer, static_cast<int>(layers.size())))}}));
    return Value::object({{"seed", burst.seed},
                          {"takes_hue", burst.takesHue},
                          {"ticks", burst.ticks()},
                          {"particles", burst.particleCount()},
                          {"layers", layers}});
}

} // namespace

Value describeBurstIfSet(const Ref<Burst>& burst, const EngineData& data) {
    return burst ? describeBurst(*burst, data) : Value();
}

EffectExport burstExport() {
    return {.kind = Burst::kind, .live = {.describe = withPreset(describeBurst), .alsoSheetIn = {ExportTarget::Love}}};
}

} // namespace shotglass
