#include "app/export/effects/effect_export.h"
#include "core/pattern/pattern.h"

namespace shotglass {
namespace {

std::shared_ptr<const void> repeatingExactly(const Pattern& pattern) {
    auto repeating = std::make_shared<Pattern>(pattern);
    repeating->repeatsExactly = true;
    return repeating;
}

} // namespace

EffectExport patternExport() {
    return {.kind = Pattern::kind, .seamless = withPreset(repeatingExactly)};
}

} // namespace shotglass
