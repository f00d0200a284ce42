#include "core/flight/bullet_trails.h"
#include "core/pattern/pattern_scene.h"
#include "core/pattern/script_trial.h"

#include <numeric>

namespace shotglass {
namespace {

/// How long a bullet is in flight at most, if one that cannot return is gone once it is `reach` away.
double flightSeconds(const PatternLayer& layer, double reach) {
    const double lifetime = rangeOf(layer, &PatternLayer::lifetime).second;
    if (layer.firesBeams())
        return lifetime + layer.laser->warning;
    const double slowest = rangeOf(layer, &PatternLayer::speed).first * (1 - layer.speedJitter);
    const bool turnsBack = std::abs(layer.turnRate) * lifetime > 90;
    if (slowest <= 0 || layer.acceleration < 0 || turnsBack || layer.followsSteps())
        return lifetime;
    // It may start outside, and fly in. An arc that gets so far is at most half a circle.
    const double way = reach + glm::length(layer.offset) + std::max(-layer.radius, 0.0);
    return std::min(lifetime, way / slowest * (layer.turnRate == 0 ? 1 : pi / 2));
}

double liveBullets(const PatternLayer& layer, int cycleTicks, double reach) {
    if (layer.isScript())
        return layer.source ? static_cast<double>(trialOf(layer.source).mostBullets) : 0;
    const double gap = std::clamp(toTicks(rangeOf(layer, &PatternLayer::interval).first), 1, cycleTicks);
    const double flight = toTicks(flightSeconds(layer, reach));
    double volleys = std::ceil(flight / gap);
    if (layer.burst > 0) {
        const double period = std::min<double>(layer.burst * gap + toTicks(layer.rest), cycleTicks);
        volleys = std::min(volleys, layer.burst * std::ceil(flight / period));
    }
    return rangeOf(layer, &PatternLayer::count).second * std::max(volleys, 1.0) * bulletsWithOffspringOf(layer);
}

/// Volleys go before a ring has lost its shape.
void fireFewer(PatternLayer& layer) {
    constexpr int denseCount = 48;
    constexpr int sparseCount = 12;
    constexpr double shortInterval = 0.25;
    // The bullets' own numbers may not be the cause.
    if (layer.count == 1 && layer.interval >= layer.lifetime)
        layer.steps.resize(layer.steps.size() / 2);
    std::erase_if(layer.vary, [](const Variation& variation) {
        return variation.field == fieldOf(&PatternLayer::count).key ||
               variation.field == fieldOf(&PatternLayer::interval).key;
    });
    if (layer.isScript() && layer.lifetime < shortInterval)
        layer.source = nullptr;
    const bool firesAgain = layer.interval < layer.lifetime;
    const int leastCount = !firesAgain ? 1 : layer.interval < shortInterval ? denseCount : sparseCount;
    if (layer.count > leastCount)
        layer.count /= 2;
    else if (firesAgain)
        layer.interval *= 2;
    else
        layer.lifetime /= 2;
}

/// The bullets or the lasers that a step adds each time that it runs.
double offspringOf(const Step& step, Offspring::Count Offspring::*counted) {
    if (!step.fires() || !step.pattern)
        return 0;
    const Offspring::Count& count = step.pattern->offspring().*counted;
    const int ticks = step.action == Step::Action::Emit ? toTicks(rangeOf(step, &Step::time).second) : 0;
    return std::max(count.ofOneVolley, count.eachTick * ticks);
}

/// What all the steps of one of a layer's bullets add.
double descendantsOf(const PatternLayer& layer, Offspring::Count Offspring::*counted) {
    double descendants = 0;
    for (const StepRun& run : layer.followsSteps() ? runsOf(layer.steps) : std::vector<StepRun>()) {
        double offspring = 0;
        double seconds = 0;
        for (std::size_t i = run.first; i < run.end; ++i) {
            offspring += offspringOf(layer.steps[i], counted);
            seconds += rangeOf(layer.steps[i], &Step::time).first;
        }
        const double inALife =
            std::ceil(rangeOf(layer, &PatternLayer::lifetime).second / std::max(seconds, tickSeconds));
        const double asked = run.repeat ? rangeOf(*run.repeat, &Step::times).second + 1 : 1;
        descendants += offspring * (run.repeat && run.repeat->times == 0 ? inALife
                                    : seconds > 0                        ? std::min(asked, inALife)
                                                                         : asked);
    }
    return descendants;
}

bool firesLasers(const PatternLayer& layer) {
    return layer.laser && !(layer.isScript() && layer.laser->isStraight());
}

/// With those of its descendants. All of a script's count as one volley.
double lasersOfVolley(const PatternLayer& layer) {
    if (layer.isScript())
        return firesLasers(layer) ? liveBullets(layer, 1, 0) : 0;
    const double fired = rangeOf(layer, &PatternLayer::count).second - rangeOf(layer, &PatternLayer::gap).first;
    return std::max(fired, 0.0) * ((firesLasers(layer) ? 1 : 0) + descendantsOf(layer, &Offspring::lasers));
}

/// How long the most lasting of those shines.
int laserTicksOf(const PatternLayer& layer, double reach) {
    int ticks = 0;
    if (layer.firesBeams())
        ticks =
            toTicks(rangeOf(layer, &PatternLayer::lifetime).second) + layer.laser->warningTicks() + Laser::fadeTicks;
    else if (firesLasers(layer))
        ticks = toTicks(flightSeconds(layer, reach)) + layer.laser->trailTicks() - 1;
    for (const Step& step : layer.steps)
        if (layer.followsSteps() && step.fires() && step.pattern)
            ticks = std::max(ticks, step.pattern->offspring().laserTicks);
    return ticks;
}

/// Follows the layers' volleys through enough cycles for the first laser to have ended.
double mostLasersAt(const Pattern& pattern, double rank) {
    const int cycle = pattern.cycleTicks();
    const std::vector<std::vector<int>> volleys = volleyTicksOf(pattern, rank, cycle);
    const int end = pattern.offspring().laserTicks + cycle;
    std::vector<double> changes(end + 1);
    for (std::size_t i = 0; i < pattern.layers.size(); ++i) {
        const PatternLayer& layer = pattern.layers[i];
        const double lasers = lasersOfVolley(layer);
        const int lasting = laserTicksOf(layer, pattern.ownReach());
        changes[0] += layer.isScript() ? lasers : 0;
        for (int start = 0; start < end && !layer.isScript(); start += cycle)
            for (const int tick : volleys[i]) {
                changes[std::min(start + tick, end)] += lasers;
                changes[std::min(start + tick + lasting, end)] -= lasers;
            }
    }
    std::partial_sum(changes.begin(), changes.end(), changes.begin());
    return std::ranges::max(changes);
}

Cost crowdCostOf(const PatternLayer& layer, double live, double reach) {
    constexpr double millisecondsToSteer = 3e-4;
    const Cost steering{.frame = layer.followsSteps() || layer.isScript() ? live * millisecondsToSteer : 0};
    if (layer.laser)
        return steering + layer.laser->crowdCost(live, reach);
    const Cost trail = costOf(layer.bullet->trail);
    const double trails =
        layer.bullet->trail ? std::min(live / bulletsWithOffspringOf(layer), BulletTrails::mostOf(layer.bullet->trail))
                            : 0;
    return steering + layer.bullet->crowdCost(live) +
           Cost{.frame = trails * trail.frame, .pixels = trails * trail.pixels};
}

} // namespace

double bulletsWithOffspringOf(const PatternLayer& layer) {
    return 1 + descendantsOf(layer, &Offspring::bullets);
}

const Offspring& Pattern::offspring() const {
    return *madeOffspring.get([this] {
        Offspring offspring;
        for (const PatternLayer& layer : layers) {
            const int gap = layer.isScript() ? cycleTicks() : toTicks(rangeOf(layer, &PatternLayer::interval).first);
            const auto add = [&](Offspring::Count& count, double volley) {
                count.ofOneVolley += volley;
                count.eachTick += volley / std::clamp(gap, 1, cycleTicks());
            };
            add(offspring.bullets, layer.isScript()
                                       ? liveBullets(layer, 1, 0)
                                       : rangeOf(layer, &PatternLayer::count).second * bulletsWithOffspringOf(layer));
            add(offspring.lasers, lasersOfVolley(layer));
            offspring.laserTicks = std::max(offspring.laserTicks, laserTicksOf(layer, ownReach()));
        }
        return offspring;
    });
}

double Pattern::mostLasers() const {
    return *madeMostLasers.get([this] {
        if (offspring().lasers.ofOneVolley == 0)
            return 0.0;
        return std::max({mostLasersAt(*this, 0), mostLasersAt(*this, usualRank), mostLasersAt(*this, 1)});
    });
}

Burdens<Pattern> Pattern::burdensWithin(double reach) const {
    Cost images;
    for (const PatternLayer& layer : layers)
        images = images + costOf(layer.bullet);
    const auto shrinkImages = [](Pattern& pattern) {
        for (PatternLayer& layer : pattern.layers)
            halve(layer.bullet);
    };
    Burdens<Pattern> all{{pointerTo(&Pattern::layers), "scale the bullets' images down", images, shrinkImages}};
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const PatternLayer& layer = layers[i];
        const double live = liveBullets(layer, cycleTicks(), reach + layer.bullet->size);
        all.push_back({pointerTo(&Pattern::layers, i),
                       "lower its count or lifetime, raise its interval, or use a smaller bullet",
                       crowdCostOf(layer, live, reach), [i](Pattern& pattern) { fireFewer(pattern.layers[i]); }});
    }
    return all;
}

} // namespace shotglass
