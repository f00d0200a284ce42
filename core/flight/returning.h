#pragma once

#include "core/flight/proximity_grid.h"

// Whether bullets that are outside may come back by their own motion. Boxes are (left, top, right, bottom).
namespace shotglass {

/// A field's columns, from some bullet on.
struct BulletMotion {
    const float* x;
    const float* y;
    const float* headingX;
    const float* headingY;
    const float* speed;
    const float* speedGain;
    const float* turnCos;
    const float* turnSin;
    const std::int32_t* expiries;
};

inline int liesWithin(glm::vec4 box, float x, float y) {
    return (x >= box.x) & (y >= box.y) & (x <= box.z) & (y <= box.w);
}

/// One that turns is judged as it leaves. While it circles outside, it is looked at again only in these ticks.
inline bool judgesThoseCircling(int tick) {
    return tick % 16 == 0;
}

/// How far a place is outside a box: along x or y, whichever is more. At most 0 within it.
inline float gapTo(glm::vec4 box, float x, float y) {
    return std::max(std::max(box.x - x, x - box.z), std::max(box.y - y, y - box.w));
}

/// Whether a bullet turns, and is too far outside to have left with its last step.
inline int isCircling(float gap, float step, float turnSin) {
    return (turnSin != 0) & (gap > std::abs(step));
}

/// Whether the first bullet may come back, after its move of this tick. False only if it is sure to stay outside.
bool mayComeBack(const BulletMotion& bullet, int tick, glm::vec4 bounds);
/// Gives each bullet of a block that may come back the grid cell that it would have within the bounds, so that it is
/// not looked at. Returns how many cells it changed.
std::size_t exemptReturning(const BulletMotion& bullets, std::size_t count, int tick, glm::vec4 bounds, glm::vec4 busy,
                            std::uint16_t* cells);

} // namespace shotglass
