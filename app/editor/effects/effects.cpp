#include "app/editor/effects/effects.h"
#include "app/editor/arena/arena_editor.h"
#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/burst/burst_editor.h"
#include "app/editor/laser/laser_editor.h"
#include "app/editor/lens/lens_editor.h"
#include "app/editor/palette/palette_editor.h"
#include "app/editor/pattern/pattern_editor.h"
#include "app/editor/shield/shield_editor.h"
#include "app/editor/sprite/sprite_editor.h"
#include "app/editor/trail/trail_editor.h"

namespace shotglass {

const std::vector<EffectEditor>& effectEditors() {
    static const std::vector<EffectEditor> all{
        // clang-format off
        bulletEditor(),
        burstEditor(),
        laserEditor(),
        patternEditor(),
        rampEditor(),
        spriteEditor(),
        fontEditor(),
        shieldEditor(),
        trailEditor(),
        paletteEditor(),
        lensEditor(),
        arenaEditor(),
        // clang-format on
    };
    return all;
}

} // namespace shotglass
