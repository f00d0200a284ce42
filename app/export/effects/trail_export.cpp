#include "app/export/effects/sprite_export.h"
#include "core/trail/trail.h"

namespace shotglass {

EffectExport trailExport() {
    return {.kind = Trail::kind,
            .ownPalette = [](const Loaded& loaded) { return loaded.as<Trail>()->finish.palette.preset; },
            .withoutSprite = withoutCarriedSprite<Trail>};
}

} // namespace shotglass
