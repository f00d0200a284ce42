#pragma once

#include "core/bullet/ramp.h"

namespace shotglass {

/// A gradient as Photoshop holds it: colours and opacities have stops of their own.
struct PhotoshopBlend {
    struct Stop {
        double at = 0;
        /// Where, between the stop before and this one, the two mix evenly.
        double midpoint = 0.5;
        /// A colour, or an opacity repeated in all three channels.
        Rgb value{0};
    };

    std::vector<Stop> colors;
    std::vector<Stop> opacities;
    double smoothness = 0;
};

/// Linear stops that follow the blend's curve. It must have a colour; with no opacities it is opaque.
std::vector<RampStop> stopsOfBlend(PhotoshopBlend blend);

} // namespace shotglass
