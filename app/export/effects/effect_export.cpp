#include "app/export/effects/effect_export.h"
#include "core/base/text.h"
#include "core/bullet/burst.h"

namespace shotglass {

// Each is defined in its effect's file, beside this one.
EffectExport bulletExport();
EffectExport patternExport();
EffectExport spriteExport();
EffectExport fontExport();
EffectExport shieldExport();
EffectExport trailExport();
EffectExport paletteExport();
EffectExport lensExport();
EffectExport arenaExport();

namespace {

/// Only the effects that have something particular are listed.
EffectExport entryOfEffect(const std::string& kind) {
    static const std::vector<EffectExport> listed{
        // clang-format off
        bulletExport(),
        {.kind = Ramp::kind, .hasPicture = true},
        {.kind = Burst::kind, .opensByFilling = [](const Loaded&) { return true; }},
        patternExport(),
        spriteExport(),
        fontExport(),
        shieldExport(),
        trailExport(),
        paletteExport(),
        lensExport(),
        arenaExport(),
        // clang-format on
    };
    const auto found = std::ranges::find(listed, kind, &EffectExport::kind);
    return found == listed.end() ? EffectExport{.kind = kind} : *found;
}

} // namespace

const std::vector<EffectExport>& effectExports() {
    static const std::vector<EffectExport> all = [] {
        std::vector<EffectExport> entries;
        std::ranges::transform(effectKinds(), std::back_inserter(entries), entryOfEffect);
        return entries;
    }();
    return all;
}

const EffectExport& exportOf(const std::string& kind) {
    const auto found = std::ranges::find(effectExports(), kind, &EffectExport::kind);
    if (found == effectExports().end())
        throw std::logic_error("the kind " + kind + " is no effect");
    return *found;
}

std::string adviceOnRate(const Flipbook& book, const ExportJob& job) {
    if (!book.isPlaying())
        return "";
    const double ownRate = static_cast<double>(book.timeline().size()) / book.playSeconds();
    return job.fps > ownRate + 0.01 ? "Frames repeat: the art itself has " + numberText(ownRate, 2) + " a second." : "";
}

ExportTarget usualTarget(std::string_view kind) {
    const auto found = std::ranges::find(effectExports(), kind, &EffectExport::kind);
    return found == effectExports().end() ? ExportTarget::Sheet : found->usualTarget;
}

} // namespace shotglass
