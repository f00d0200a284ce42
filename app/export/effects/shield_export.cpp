#include "app/export/effects/sprite_export.h"
#include "core/shield/shield.h"

namespace shotglass {

EffectExport shieldExport() {
    return {.kind = Shield::kind, .withoutSprite = withoutCarriedSprite<Shield>};
}

} // namespace shotglass
