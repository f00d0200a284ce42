#pragma once

#include "core/bullet/particles.h"

namespace shotglass {

/// A block with all that its particles are worked out from.
struct NewParticles : ParticleBlock {
    Column<float> originX, originY, aheadX, aheadY, enlarged; ///< Of its burst, at its birth.
    Column<float> turn; ///< Its place among those of its throw or its stream, from 0 to 1.
};

/// Fills in a block from `play`, `chance`, `age` and the columns above, by the formulas in docs/bursts.md.
void moveParticles(const BurstLayer& layer, float longestLife, NewParticles& block);

} // namespace shotglass
