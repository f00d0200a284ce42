#include "app/export/effects/effect_export.h"
#include "core/sprite/font.h"

namespace shotglass {

EffectExport fontExport() {
    return {.kind = Font::kind,
            .usualTarget = ExportTarget::Font,
            .warningInEngine = "is a picture of its glyphs in a game engine; to set text in it, export --to font"};
}

} // namespace shotglass
