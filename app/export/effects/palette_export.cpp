#include "app/export/effects/effect_export.h"

namespace shotglass {

EffectExport paletteExport() {
    return {.kind = Palette::kind, .usualTarget = ExportTarget::Lut, .ownPalette = [](const Loaded& loaded) {
                return loaded.as<Palette>();
            }};
}

} // namespace shotglass
