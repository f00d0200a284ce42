#include "core/pattern/pattern.h"

#include "core/fields/declare.h"
#include "core/pattern/pattern_compiler.h"
#include "core/pattern/script_trial.h"

namespace shotglass {
namespace {

constexpr int mostGenerations = 16;

bool usesChance(const PatternLayer& layer) {
    const auto isRandom = [](const Variation& variation) { return variation.by == Variation::By::Random; };
    return rangeOf(layer, &PatternLayer::angleJitter).second > 0 ||
           rangeOf(layer, &PatternLayer::speedJitter).second > 0 || layer.isScript() ||
           std::ranges::any_of(layer.vary, isRandom) || std::ranges::any_of(layer.steps, [&](const Step& step) {
               return step.fires() || std::ranges::any_of(step.vary, isRandom);
           });
}

double mostLiveOf(const PatternLayer& layer, int cycleTicks) {
    if (layer.isScript())
        return 0;
    const int gap = std::clamp(toTicks(rangeOf(layer, &PatternLayer::interval).first), 1, cycleTicks);
    const double volleys = std::ceil(toTicks(rangeOf(layer, &PatternLayer::lifetime).second) / (1.0 * gap));
    return rangeOf(layer, &PatternLayer::count).second * volleys * bulletsWithOffspringOf(layer);
}

} // namespace

const std::vector<Playfield>& playfields() {
    static const std::vector<Playfield> all{{"Upright", {480, 640}, {0, -200}, {0, 240}},
                                            {"Danmaku", {384, 448}, {0, -124}, {0, 176}},
                                            {"Arcade", {240, 320}, {0, -100}, {0, 120}},
                                            {"Wide", {960, 540}, {0, -160}, {0, 200}},
                                            {"Centred", {560, 560}, {0, 0}, {0, 200}}};
    return all;
}

void Pattern::usePlayfield(const Playfield& field) {
    area = field.size;
    emitter = field.emitter;
    target = field.player - field.emitter;
}

const Fields& Pattern::fields() {
    const auto hasChance = [](const Pattern& pattern) { return std::ranges::any_of(pattern.layers, usesChance); };
    static const Fields all{
        field("seed", &Pattern::seed,
              "Picks the random variation of the jitter. The same seed always gives the same pattern.", seedRange,
              hasChance),
        field("repeats_exactly", &Pattern::repeatsExactly,
              "Uses the same random numbers in every cycle, and for every foe that fires it, so that a player can "
              "learn it.",
              {}, hasChance),
        field("duration", &Pattern::duration, "How long the pattern runs before it starts over.",
              {.min = 0.1, .max = 600, .unit = "s", .slider = 20}),
        field("area", &Pattern::area, "The width and height of the pattern's preview and renders.",
              cosmetic({.min = 16, .max = limits::imageSide, .unit = "px"})),
        field("emitter", &Pattern::emitter, "Where the emitter stands in the preview, from the middle of the area.",
              cosmetic(pointRange)),
        field("target", &Pattern::target, "Where the player stands in the preview, from the emitter.",
              cosmetic(pointRange)),
        field("layers", &Pattern::layers, "The emitters that make up the pattern. They all run at the same time.",
              {.longest = 32}),
    };
    return all;
}

void Pattern::validate(Report& report) const {
    const std::string place = pointerTo(&Pattern::layers);
    double own = 0;
    double live = 0;
    for (std::size_t i = 0; i < layers.size(); ++i) {
        const PatternLayer& layer = layers[i];
        const double before = std::exchange(live, live + mostLiveOf(layer, cycleTicks()));
        own += mostLiveOf(layer, cycleTicks()) / bulletsWithOffspringOf(layer);
        // Another file may be the cause, so this one can still be edited and saved.
        if (own <= limits::liveObjects && before <= limits::liveObjects && live > limits::liveObjects)
            report.mismatch(
                pointerTo(&Pattern::layers, i),
                "with all that they split into, up to " + numberText(std::round(live)) +
                    " bullets would be live, past the limit of 2,000,000; lower a count, or split less often");
        if (layer.isScript() && layer.source && trialOf(layer.source).fault)
            report.mismatch(pointerTo(&Pattern::layers, i, &PatternLayer::source), trialOf(layer.source).fault->text());
    }
    if (own > limits::liveObjects)
        report.error(place, "up to " + numberText(std::round(own)) +
                                " bullets would be live, past the limit of 2,000,000; lower a count or a lifetime, "
                                "or raise an interval");
    if (!compiled()->failure.empty())
        report.mismatch(place, compiled()->failure);
    // A phase or a render may be over before then, so the pattern can still be used.
    else if (mostLasers() > limits::lasers)
        report.warning(place, "up to " + numberText(std::round(mostLasers())) +
                                  " lasers would shine at once, and the pattern stops past the limit of 2,000; lower a "
                                  "count or a lifetime, or raise an interval");
}

int Pattern::generations() const {
    return *madeGenerations.get([this] {
        int below = 0;
        for (const PatternLayer& layer : layers)
            for (const Step& step : layer.steps)
                below = std::max(below, step.fires() && step.pattern ? step.pattern->generations() : 0);
        return below + 1;
    });
}

const std::shared_ptr<const CompiledPattern>& Pattern::compiled() const {
    return madeProgram.get([this] {
        try {
            if (generations() > mostGenerations)
                throw Error("child patterns are nested past the limit of 16");
            return compilePattern(*this);
        } catch (const Error& error) {
            return CompiledPattern{.failure = error.problem.message};
        }
    });
}

} // namespace shotglass
