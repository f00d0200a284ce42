#pragma once

#include "core/bullet/burst_play.h"

namespace shotglass {

/// How far from the origin a burst shows.
struct BurstReach {
    /// At one age.
    static BurstReach at(const BurstPlay& play);
    /// Over all of a play, whose own age does not count.
    static BurstReach ofAll(BurstPlay play);

    Vec2 half{4};
    double light = 0; ///< How much there is to see at the fullest age.
    int fullest = 0;
};

} // namespace shotglass
