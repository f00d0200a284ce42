#pragma once

#include "core/flight/barrage.h"
#include "core/pattern/pattern.h"

namespace shotglass {

/// Who fires a pattern, and at what.
struct Muzzle {
    Vec2 at{0};
    Vec2 facing{0, 1};
    Vec2 target{0, 200};
    int firstStyle = 0;
    std::uint32_t seed = 0;    ///< Is added to the pattern's.
    std::uint32_t shooter = 0; ///< Sets apart those that fire one pattern, unless it repeats exactly.
    double radius = 0;         ///< Bullets start this far out, so that they do not hide who fires them.
    double rank = Pattern::usualRank;
    std::uint32_t muted = 0; ///< A bit for each layer that does not fire.
    OwnAim aim;
    /// Where a socket is, if the shooter has one of that name.
    std::function<std::optional<Vec2>(const std::string& name)> socketAt;
};

/// A pattern while it is being fired.
class Emitter {
public:
    /// Fires what leaves `age` ticks into a pattern, at the barrage's `tick`. It appears with the next step, or when
    /// it is delivered. After a jump in the age, or with another pattern, it takes up that age's place in the cycle.
    void fire(const Pattern& pattern, int age, const Muzzle& muzzle, Barrage& barrage, int tick);
    void digest(Digest& into) const;

private:
    std::shared_ptr<const CompiledPattern> compiled;
    std::vector<Runner> layers;
    int lastAge = 0;
    int lastTick = 0;
};

} // namespace shotglass
