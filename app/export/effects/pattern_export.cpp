#include "app/export/effects/pattern_export.h"
#include "app/export/effects/bullet_export.h"
#include "app/export/engine/without_fields.h"
#include "core/fields/declare.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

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

std::shared_ptr<const void> repeatingExactly(const Pattern& pattern) {
    auto repeating = std::make_shared<Pattern>(pattern);
    repeating->repeatsExactly = true;
    return repeating;
}

} // namespace

Value describePattern(const Pattern& pattern, const EngineData& data) {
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
            .live = {.describe = withPreset(describePattern)},
            .seamless = withPreset(repeatingExactly)};
}

} // namespace shotglass
