#pragma once

#include "core/bullet/bullet_columns.h"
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
    const BulletDetail* details;
};

inline int liesWithin(glm::vec4 box, float x, float y) {
    return (x >= box.x) & (y >= box.y) & (x <= box.z) & (y <= box.w);
}

/// One that turns is judged as it leaves. While it circles outside, it is looked at again only in these ticks.
inline bool judgesThoseCircling(int tick) {
    return tick % 16 == 0;
}

/// Whether a bullet turns, and was outside before its last step too.
inline int isCircling(float x, float y, float stepX, float stepY, float turnSin, glm::vec4 bounds) {
    return (turnSin != 0) & (liesWithin(bounds, x - stepX, y - stepY) ^ 1);
}

/// Whether the first bullet may come back, after its move of this tick. False only if it is sure to stay outside.
bool mayComeBack(const BulletMotion& bullet, int tick, glm::vec4 bounds);
/// Gives each bullet of a block that may come back the grid cell that it would have within the bounds, so that it is
/// not looked at. Returns how many cells it changed.
std::size_t exemptReturning(const BulletMotion& bullets, std::size_t count, int tick, glm::vec4 bounds, glm::vec4 busy,
                            std::uint16_t* cells);

} // namespace shotglass
