#include "app/export/effects/sprite_export.h"
#include "core/trail/trail.h"

namespace shotglass {
namespace {

std::shared_ptr<const void> withoutGroundAndSky(const Trail& trail) {
    auto alone = std::make_shared<Trail>(trail);
    alone->ground = {};
    alone->clouds.cover = 0;
    return alone;
}

} // namespace

EffectExport trailExport() {
    return {.kind = Trail::kind,
            .ownPalette = [](const Loaded& loaded) { return loaded.as<Trail>()->finish.palette.preset; },
            .withoutSprite = withoutCarriedSprite<Trail>,
            .withoutScenery = withPreset(withoutGroundAndSky)};
}

} // namespace shotglass
