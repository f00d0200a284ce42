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

/// For the first bullet, after its move of this tick. False only if it stays outside for the rest of its life.
bool mayComeBack(const BulletMotion& bullet, int tick, glm::vec4 bounds);
/// Gives those of a block that may come back the cells that they would have within the bounds, and counts them.
std::size_t exemptReturning(const BulletMotion& bullets, std::size_t count, int tick, glm::vec4 bounds, glm::vec4 busy,
                            std::uint16_t* cells);

} // namespace shotglass
