#include "app/export/effects/effect_export.h"
#include "core/arena/arena.h"

namespace shotglass {

EffectExport arenaExport() {
    return {.kind = Arena::kind, .usualTarget = ExportTarget::Pack, .ownPalette = [](const Loaded& loaded) {
                return loaded.as<Arena>()->look.palette.preset;
            }};
}

} // namespace shotglass
