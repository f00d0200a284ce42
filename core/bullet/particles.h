#pragma once

#include "core/bullet/burst_play.h"

namespace shotglass {

/// Some particles of one layer, as columns, so that eight are worked out at once.
struct ParticleBlock {
    static constexpr std::size_t room = 128;
    template <class T>
    using Column = std::array<T, room>;

    bool isAlive(std::size_t i) const { return age[i] < life[i]; }

    std::size_t count = 0;
    Column<std::uint32_t> play;   ///< An index among the plays.
    Column<std::uint32_t> chance; ///< Where its random numbers start.
    Column<float> age, life;      ///< In the burst's own ticks.
    // The rest is as it is now, or as it was at its end.
    Column<float> seconds, share;
    Column<float> x, y, headingX, headingY, speed;
    Column<float> scale, opacity, rampShift;
};

/// Which particles are wanted. A block holds some others too.
enum class ParticleStage { Living, WithChild };

/// Works out the particles of one layer for some plays of one burst, oldest first. `frames` holds their ages.
void forEachParticleBlock(std::span<const BurstPlay> plays, std::size_t layer, ParticleStage stage,
                          const Finishing& frames, const std::function<void(const ParticleBlock&)>& take);

} // namespace shotglass
