#include "app/export/effects/palette_export.h"
#include "core/fields/declare.h"

namespace shotglass {

Value describePalette(const Palette& palette, const EngineData& data) {
    Value::Array colors(palette.colors.size());
    std::transform(palette.colors.begin(), palette.colors.end(), colors.begin(), colorRow);
    return encoded(palette)
        .with(pointerTo(&Palette::colors), colors)
        .with("/table", data.image("table", palette.table()->texture()));
}

EffectExport paletteExport() {
    return {.kind = Palette::kind,
            .usualTarget = ExportTarget::Lut,
            .live = {.describe = withPreset(describePalette)},
            .ownPalette = [](const Loaded& loaded) { return loaded.as<Palette>(); }};
}

} // namespace shotglass
