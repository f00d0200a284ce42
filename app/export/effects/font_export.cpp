#include "app/export/effects/effect_export.h"
#include "core/sprite/font.h"

namespace shotglass {

EffectExport fontExport() {
    return {.kind = Font::kind, .usualTarget = ExportTarget::Font, .hasPicture = true};
}

} // namespace shotglass
