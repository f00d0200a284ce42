#pragma once

#include "core/arena/arena.h"

namespace shotglass {

/// How an arena is shown. None of it changes play.
struct StageOptions {
    bool wobble = true;
    bool flicker = true;
    bool hud = true;
    bool bullets = true;
    bool arriving = true;   ///< Sprites teleport in at the start.
    bool hitCircle = false; ///< The player's, which otherwise shows only in focus.
    bool hitBoxes = false;
    bool paths = false;
    bool sightCones = false;
    bool fillsTarget = false; ///< Leaves out a low-resolution screen, if the arena can do without it.
    double back = 0;          ///< What moves is drawn as it was this share of a tick ago.

    Int2 screenFor(const ArenaLook& look, Int2 target) const {
        return fillsTarget && look.pixel > 0 ? Int2(0) : look.screenFor(target);
    }
};

} // namespace shotglass
