#include "core/shield/shield.h"

namespace shotglass {
namespace {

int mostHitsInATick(const std::vector<ShieldHit>& hits) {
    std::vector<int> counts;
    int most = 0;
    for (const ShieldHit& hit : hits) {
        const auto tick = static_cast<std::size_t>(std::clamp(hit.tick, 0, limits::ticks));
        if (tick >= counts.size())
            counts.resize(tick + 1);
        most = std::max(most, ++counts[tick]);
    }
    return most;
}

void coarsenGrid(Shield& shield) {
    shield.rings = std::max(1, shield.rings * 2 / 3);
    shield.spokes = std::max(1, shield.spokes * 2 / 3);
}

void dropEveryOtherHit(Shield& shield) {
    for (std::size_t i = 0; 2 * i < shield.hits.size(); ++i)
        shield.hits[i] = shield.hits[2 * i];
    shield.hits.resize((shield.hits.size() + 1) / 2);
}

} // namespace

Burdens<Shield> Shield::burdens() const {
    const Cost spreading{.frame = rings * spokes * (spread > 0 ? 8e-5 : 3e-5)};
    const Cost landing{.frame = 1.5e-5 * spokes * mostHitsInATick(hits)};
    return {{pointerTo(&Shield::spokes), "use fewer rings and spokes", spreading, coarsenGrid},
            {pointerTo(&Shield::hits), "put fewer hits on one tick", landing, dropEveryOtherHit},
            burdenOf(*this, &Shield::texture, "scale the image down"),
            burdenOf(*this, &Shield::sprite, "use a smaller sprite"),
            finishBurden(*this)};
}

} // namespace shotglass
