#include "app/export/effects/effect_export.h"
#include "core/base/text.h"
#include "core/bullet/burst.h"

namespace shotglass {
namespace {

std::string adviceOnBurst(const Burst& burst, const ExportJob& job) {
    const double own = burst.finish.fps;
    if (own == 0 || std::abs(std::remainder(job.fps, own)) < 0.01)
        return "";
    return "Its finish has " + numberText(own, 2) + " frames a second, so at this rate they last unequally long.";
}

} // namespace

EffectExport burstExport() {
    return {
        .kind = Burst::kind, .opensByFilling = [](const Loaded&) { return true; }, .advice = withPreset(adviceOnBurst)};
}

} // namespace shotglass
