#include "app/editor/trail/trail_editor.h"
#include "app/editor/common/try_out.h"

namespace shotglass {
namespace {

bool tryOutTrail(Arena& arena, const Loaded& preset, bool arenaUsesIt) {
    const auto trail = preset.as<Trail>();
    if (arenaUsesIt)
        return false;
    if (trail->isRibbon())
        changeShots(arena, [&](Bullet& shot) { shot.trail = {.trail = trail}; });
    else
        arena.player.trail = {trail};
    return true;
}

} // namespace

EffectEditor trailEditor() {
    return {.kind = Trail::kind,
            .panel = "Trails",
            .views =
                [](Subject& subject) {
                    return Views{trailView(subject), stagesView(subject), stampsView(subject)};
                },
            .fieldEditors = {{&fieldOf(&Trail::bands), bandsEditor}},
            .tryOut = tryOutTrail,
            .thumbnail = {.share = 1, .crops = true},
            .starters = {{"On the Ground"}, {"Ribbon", "stock:streak"}}};
}

} // namespace shotglass
