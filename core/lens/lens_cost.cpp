#include "core/lens/lens.h"

namespace shotglass {
namespace {

void castFewerRays(Lens& lens) {
    const bool allSingle = std::ranges::all_of(lens.rays, [](const RaySource& source) { return source.count == 1; });
    if (allSingle)
        lens.rays.resize((lens.rays.size() + 1) / 2);
    for (RaySource& source : lens.rays)
        source.count = (source.count + 1) / 2;
}

} // namespace

Burdens<Lens> Lens::burdens() const {
    constexpr double millisecondsPerLensTest = 2e-5;
    constexpr double pixelsPerRay = 12'000;
    constexpr double pixelsPerCrossing = 1500;
    double rayCount = 0;
    for (const RaySource& source : rays)
        rayCount += source.count;
    const auto lensCount = static_cast<double>(lenses.size());
    const double crossings = rayCount * std::min<double>(lensCount, mostCrossings);
    Cost tracing{.setUp = crossings * lensCount * millisecondsPerLensTest,
                 .frame = (rayCount + crossings) * 1e-4,
                 .pixels = rayCount * pixelsPerRay + crossings * pixelsPerCrossing};
    if (bullet) {
        // Most leave the diagram long before their flight is over.
        const double live = rayCount * flightTicks / volleyTicks / 2;
        tracing = tracing + bullet->crowdCost(live) + Cost{.frame = live * lensCount * millisecondsPerLensTest};
    }
    const Cost glass{.frame = lensCount * 0.03, .pixels = lensCount * 2 * pixelsPerRay};
    return {{pointerTo(&Lens::rays), "use fewer rays or lenses", tracing, castFewerRays},
            {pointerTo(&Lens::lenses), "use fewer lenses", glass,
             [](Lens& lens) { lens.lenses.resize((lens.lenses.size() + 1) / 2); }},
            burdenOf(*this, &Lens::bullet, "scale its image down"),
            finishBurden(*this)};
}

} // namespace shotglass
