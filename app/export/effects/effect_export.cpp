#include "app/export/effects/effect_export.h"
#include "core/base/text.h"

namespace shotglass {

// Each is defined in its effect's file, beside this one.
EffectExport bulletExport();
EffectExport burstExport();
EffectExport laserExport();
EffectExport patternExport();
EffectExport spriteExport();
EffectExport fontExport();
EffectExport shieldExport();
EffectExport trailExport();
EffectExport paletteExport();
EffectExport lensExport();
EffectExport arenaExport();

const std::vector<EffectExport>& effectExports() {
    static const std::vector<EffectExport> all{
        // clang-format off
        bulletExport(),
        {.kind = Ramp::kind},
        burstExport(),
        laserExport(),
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
    return all;
}

const EffectExport& exportOf(const std::string& kind) {
    const auto found = std::ranges::find(effectExports(), kind, &EffectExport::kind);
    if (found == effectExports().end())
        throw std::logic_error("the kind " + kind + " is not listed in effectExports");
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
