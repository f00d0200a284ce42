#include "app/export/effects/effect_export.h"
#include "core/fields/declare.h"
#include "core/pattern/pattern.h"

namespace shotglass {
namespace {

/// The fields of the first format, which are all that the modules read. Notes the others that are in use.
Value firstFieldsOf(const Fields& fields, Value json, std::set<std::string>& lost) {
    for (const Field& field : fields) {
        if (field.spec.addedLater && !field.spec.cosmetic && json[field.key] != field.fallback)
            lost.insert(field.key);
        json = field.spec.addedLater ? json.without(field.key) : json;
    }
    return json;
}

Value describePattern(const Pattern& pattern, const EngineData& data) {
    Value::Array layers;
    std::set<std::string> lost;
    for (const PatternLayer& layer : pattern.layers) {
        if (layer.laser || layer.type > PatternLayer::Type::Aimed)
            lost.insert(layer.laser ? "laser layers" : choiceName(&PatternLayer::type, layer.type) + " layers");
        else
            layers.push_back(firstFieldsOf(PatternLayer::fields(), encoded(layer), lost)
                                 .with(pointerTo(&PatternLayer::bullet), data.describe(*layer.bullet)));
    }
    const Value described = firstFieldsOf(Pattern::fields(), encoded(pattern), lost);
    if (!lost.empty())
        data.warn("the engine's module leaves out this pattern's " + join({lost.begin(), lost.end()}, ", ") +
                  "; a sheet, a pack and the C++ library have them");
    return described.with(pointerTo(&Pattern::layers), layers);
}

std::vector<const Bullet*> bulletsOfPattern(const Pattern& pattern) {
    std::vector<const Bullet*> bullets;
    for (const PatternLayer& layer : pattern.layers)
        bullets.push_back(&*layer.bullet);
    return bullets;
}

} // namespace

EffectExport patternExport() {
    return {.kind = Pattern::kind,
            .live = {.engines = {ExportTarget::Love, ExportTarget::Godot},
                     .describe = withPreset(describePattern),
                     .bullets = withPreset(bulletsOfPattern)}};
}

} // namespace shotglass
