#include "core/trail/trail.h"

namespace shotglass {
namespace {

constexpr double millisecondsPerTexel = 4e-6;
constexpr double millisecondsPerImageTexel = 3e-5;

/// The texels of the buffer under something of a width.
double texelsUnder(const Trail& trail, double width) {
    return std::min(std::pow(width / trail.downscale, 2), 1.0 * trail.bufferSize().x * trail.bufferSize().y);
}

Cost particlesCost(const Trail& trail) {
    // An emitter also rides on ships and follows the cursor, however short its own path is.
    constexpr double usualSpeed = 300;
    constexpr double usualSeconds = 5;
    if (trail.isRibbon()) {
        const double nodes = std::max(trail.liveParticles(), usualSpeed * trail.lifetime() / trail.spacing());
        return {.frame = nodes * 2e-5, .pixels = nodes * trail.spacing() * trail.ribbon.width};
    }
    const TrailEmitter& emitter = trail.emitter;
    const double live =
        std::max(trail.liveParticles(), usualSpeed * std::min(emitter.lifetime, usualSeconds) / emitter.spacing);
    const double perTexel = emitter.image ? millisecondsPerImageTexel : millisecondsPerTexel;
    return {.frame = live * (1.5e-4 + perTexel * texelsUnder(trail, emitter.size))};
}

Cost bufferCost(const Trail& trail) {
    if (trail.isRibbon())
        return {};
    double milliseconds = millisecondsPerTexel * trail.bufferSize().x * trail.bufferSize().y;
    for (const TrailStamp& stamp : trail.stamps)
        milliseconds += millisecondsPerImageTexel * texelsUnder(trail, stamp.size * 1.42);
    return {.frame = milliseconds};
}

Cost imagesCost(const Trail& trail) {
    Cost total = costOf(trail.emitter.image) + costOf(trail.ribbon.texture);
    for (const TrailStamp& stamp : trail.stamps)
        total = total + costOf(stamp.image);
    // A band's texture is only copied, not filtered.
    for (const TrailBand& band : trail.bands)
        total.setUp += costOf(band.texture).setUp / 10;
    return total;
}

void shrinkImages(Trail& trail) {
    halve(trail.emitter.image);
    halve(trail.ribbon.texture);
    for (TrailStamp& stamp : trail.stamps)
        halve(stamp.image);
    for (TrailBand& band : trail.bands)
        halve(band.texture);
}

} // namespace

Burdens<Trail> Trail::burdens() const {
    const Burden<Trail> nodes{pointerTo(&Trail::ribbon, &Ribbon::lifetime), "lower it, or the width",
                              particlesCost(*this), [](Trail& trail) { trail.ribbon.lifetime /= 2; }};
    const Burden<Trail> particles{pointerTo(&Trail::emitter, &TrailEmitter::spacing), "raise it or \"downscale\"",
                                  particlesCost(*this), [](Trail& trail) { trail.emitter.spacing *= 2; }};
    return {
        isRibbon() ? nodes : particles,
        {pointerTo(&Trail::downscale), "raise it", bufferCost(*this), [](Trail& trail) { trail.downscale *= 2; }},
        {pointerTo(&Trail::path, &TrailPath::speed),
         "lower it",
         {.frame = 5e-5 * pointsPassed()},
         [](Trail& trail) { trail.path.speed /= 2; }},
        {pointerTo(&Trail::emitter, &TrailEmitter::image), "scale its images down", imagesCost(*this), shrinkImages},
        finishBurden(*this),
        burdenOf(*this, &Trail::sprite, "use a smaller sprite")};
}

} // namespace shotglass
