#pragma once

#include "core/pattern/pattern_scene.h"

namespace shotglass {

/// Where one bullet or beam goes.
struct BulletPath {
    /// The steps from `first` to `last` begin here. There are several if some take no time.
    struct StepMark {
        Vec2 at;
        int first;
        int last;
    };

    std::vector<Vec2> points;
    std::vector<StepMark> marks;
    bool isChild = false; ///< It was not in the volley itself.
};

/// The flight of a layer's first volley and of what that fires, as far as a few hundred bullets and some seconds.
std::vector<BulletPath> pathsOfFirstVolley(const Pattern& pattern, std::size_t layer, PatternTrial trial);

} // namespace shotglass
