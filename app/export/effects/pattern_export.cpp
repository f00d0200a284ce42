#include "app/export/effects/pattern_export.h"
#include "app/export/effects/bullet_export.h"
#include "app/export/engine/without_fields.h"
#include "core/fields/declare.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

/// The fields of the first format, which are all that Godot 3's module reads. Notes the others that are in use.
Value firstFieldsOf(const Fields& fields, Value json, std::set<std::string>& lost) {
    for (const Field& field : fields) {
        if (field.spec.addedLater && !field.spec.cosmetic && json[field.key] != field.fallback)
            lost.insert(field.key);
        json = field.spec.addedLater ? json.without(field.key) : json;
    }
    return json;
}

Value describeFirstFormat(const Pattern& pattern, const EngineData& data) {
    Value::Array layers;
    std::set<std::string> lost;
    for (const PatternLayer& layer : pattern.layers) {
        if (layer.laser || layer.type > PatternLayer::Type::Aimed)
            lost.insert(layer.laser ? "laser layers" : choiceName(&PatternLayer::type, layer.type) + " layers");
        else
            layers.push_back(firstFieldsOf(PatternLayer::fields(), encoded(layer), lost)
                                 .with(pointerTo(&PatternLayer::bullet), describeBullet(*layer.bullet, data)));
    }
    const Value described = firstFieldsOf(Pattern::fields(), encoded(pattern), lost);
    if (!lost.empty())
        data.warn("the engine's module leaves out this pattern's " + join({lost.begin(), lost.end()}, ", ") +
                  "; --to godot4 has them");
    return described.with(pointerTo(&Pattern::layers), layers);
}

/// Each instruction is four numbers: its op, count and number, and which of the `places` it was made from.
Value withProgram(const Value& fields, const CompiledPattern& compiled) {
    Value::Array code;
    for (const auto& [op, count, source, number] : compiled.program.code)
        code.insert(code.end(), {static_cast<int>(op), int{count}, number, std::size_t{source}});
    Value::Array places;
    for (const Source& source : compiled.program.sources)
        places.emplace_back(fileName(source.file) + ": " + source.place);
    return fields.with("/entries", Value::Array(compiled.entries.begin(), compiled.entries.end()))
        .with("/code", code)
        .with("/places", places);
}

} // namespace

Value describePattern(const Pattern& pattern, const EngineData& data) {
    if (data.folder.keepsToFirstFormat())
        return describeFirstFormat(pattern, data);
    Value::Array layers;
    Value::Array moreStyles;
    Value::Array scriptStyles;
    for (const BulletStyle& style : pattern.styles()) {
        scriptStyles.emplace_back(style.isScripted);
        const Value look = style.laser ? describeLaser(*style.laser, data) : describeBullet(*style.bullet, data);
        if (layers.size() == pattern.layers.size()) {
            moreStyles.push_back(look);
            continue;
        }
        layers.push_back(withoutFields(encoded(pattern.layers[layers.size()]), &PatternLayer::laser,
                                       &PatternLayer::source, &PatternLayer::steps, &PatternLayer::vary)
                             .with(pointerTo(&PatternLayer::bullet), look));
    }
    return withProgram(encoded(pattern), *pattern.compiled())
        .with(pointerTo(&Pattern::layers), layers)
        .with("/more_styles", moreStyles)
        .with("/script_styles", scriptStyles);
}

EffectExport patternExport() {
    return {.kind = Pattern::kind,
            .live = {.engines = {ExportTarget::Love, ExportTarget::Godot, ExportTarget::Godot4},
                     .describe = withPreset(describePattern)}};
}

} // namespace shotglass
