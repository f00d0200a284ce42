#include "core/pattern/pattern.h"
#include "core/pattern/script_trial.h"

namespace shotglass {
namespace {

/// How long a bullet is in flight at most, if it is gone once it is `reach` away.
double flightSeconds(const PatternLayer& layer, double reach) {
    const double lifetime = rangeOf(layer, &PatternLayer::lifetime).second;
    if (layer.firesBeams())
        return lifetime + layer.laser->warning;
    const double slowest = rangeOf(layer, &PatternLayer::speed).first * (1 - layer.speedJitter);
    const double turningCircle = 2 * slowest / (std::abs(layer.turnRate) * pi / 180 + 1e-9);
    if (slowest <= 0 || layer.acceleration < 0 || turningCircle < reach || layer.followsSteps())
        return lifetime;
    // An arc that gets that far is at most half a circle.
    return std::min(lifetime, reach / slowest * (layer.turnRate == 0 ? 1 : pi / 2));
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
    return rangeOf(layer, &PatternLayer::count).second * std::max(volleys, 1.0) * familyOf(layer);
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

/// The bullets that a step adds each time that it runs.
double offspringOf(const Step& step) {
    if (!step.fires() || !step.pattern)
        return 0;
    const Brood& brood = step.pattern->brood();
    const int ticks = step.action == Step::Action::Emit ? toTicks(rangeOf(step, &Step::time).second) : 0;
    return std::max(brood.ofOneVolley, brood.eachTick * ticks);
}

Cost crowdCostOf(const PatternLayer& layer, double live, double reach) {
    constexpr double millisecondsToSteer = 3e-4;
    const Cost steering{.frame = layer.followsSteps() || layer.isScript() ? live * millisecondsToSteer : 0};
    return steering + (layer.laser ? layer.laser->crowdCost(live, reach) : layer.bullet->crowdCost(live));
}

} // namespace

double familyOf(const PatternLayer& layer) {
    double family = 1;
    for (const StepRun& run : layer.followsSteps() ? runsOf(layer.steps) : std::vector<StepRun>()) {
        double offspring = 0;
        double seconds = 0;
        for (std::size_t i = run.first; i < run.end; ++i) {
            offspring += offspringOf(layer.steps[i]);
            seconds += rangeOf(layer.steps[i], &Step::time).first;
        }
        const double inALife =
            std::ceil(rangeOf(layer, &PatternLayer::lifetime).second / std::max(seconds, tickSeconds));
        const double asked = run.repeat ? rangeOf(*run.repeat, &Step::times).second + 1 : 1;
        family += offspring * (run.repeat && run.repeat->times == 0 ? inALife
                               : seconds > 0                        ? std::min(asked, inALife)
                                                                    : asked);
    }
    return family;
}

const Brood& Pattern::brood() const {
    return *madeBrood.get([this] {
        Brood brood;
        for (const PatternLayer& layer : layers) {
            const double volley = layer.isScript() ? liveBullets(layer, 1, 0)
                                                   : rangeOf(layer, &PatternLayer::count).second * familyOf(layer);
            const int gap = layer.isScript() ? cycleTicks() : toTicks(rangeOf(layer, &PatternLayer::interval).first);
            brood.ofOneVolley += volley;
            brood.eachTick += volley / std::clamp(gap, 1, cycleTicks());
        }
        return brood;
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
