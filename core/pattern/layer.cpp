#include "core/fields/declare.h"
#include "core/pattern/pattern.h"

namespace shotglass {
namespace {

bool firesVolleys(const PatternLayer& layer) {
    return !layer.isScript();
}

bool firesBullets(const PatternLayer& layer) {
    return !layer.firesBeams();
}

bool firesVolleysOfBullets(const PatternLayer& layer) {
    return firesVolleys(layer) && firesBullets(layer);
}

Fields volleyFields() {
    using Layer = PatternLayer;
    using Type = Layer::Type;
    return {
        field("name", &Layer::name, "What the layer is called on the timeline.", cosmetic({.longest = 64})),
        field(
            "type", &Layer::type,
            "How a volley is arranged: a ring goes all round, and a spiral is a ring that turns by `spread` with each "
            "volley. A fan covers `spread` ahead, and aimed is a fan that points at the player. A line is a wall of "
            "parallel bullets. A polygon and a star keep their outline as they grow. A script is a BulletML file.",
            {.choices = "ring|fan|spiral|aimed|line|polygon|star|script"}),
        field("source", &Layer::source, "The BulletML file that the layer runs. It is read again when it changes.", {},
              [](const Layer& layer) { return layer.isScript(); }),
        field("bullet", &Layer::bullet, "The bullet that this layer fires.", {},
              [](const Layer& layer) { return !layer.laser || (layer.isScript() && layer.laser->isStraight()); }),
        field("laser", &Layer::laser, "A laser to fire in place of the bullet. A script can fire only a curved one."),
        field("count", &Layer::count, "How many bullets are fired together in one volley.",
              {.min = 1, .max = 10'000, .slider = 64}, firesVolleys),
        field("spread", &Layer::spread,
              "The angle that a fan or an aimed volley covers, or how far a spiral turns between volleys.",
              {.min = -360, .max = 360, .unit = "°", .slider = 180},
              [](const Layer& layer) {
                  return layer.type == Type::Fan || layer.type == Type::Spiral || layer.type == Type::Aimed;
              }),
        field("length", &Layer::length, "The distance from one end of the line to the other.",
              {.min = 0, .max = 20'000, .unit = "px", .slider = 600},
              [](const Layer& layer) { return layer.type == Type::Line; }),
        field("sides", &Layer::sides, "How many corners the polygon has, or points the star.",
              {.min = 3, .max = 64, .slider = 12}, [](const Layer& layer) { return layer.hasCorners(); }),
        field("dent", &Layer::dent, "How deep the star is cut between its points.", {.min = 0, .max = 0.95},
              [](const Layer& layer) { return layer.type == Type::Star; }),
        field("gap", &Layer::gap, "How many bullets in a row are left out, to make a way through.",
              {.min = 0, .max = 10'000, .slider = 16}, firesVolleys),
        field("gap_at", &Layer::gapAt, "Where the gap lies, from the volley's first bullet to its last.", unitRange,
              [](const Layer& layer) { return firesVolleys(layer) && rangeOf(layer, &Layer::gap).second > 0; }),
    };
}

Fields aimFields() {
    using Layer = PatternLayer;
    return {
        field("angle", &Layer::angle, "Turns the whole layer clockwise by this angle.", angleRange),
        field("spin", &Layer::spin, "How fast the layer's direction of fire turns as time passes.",
              {.min = -3600, .max = 3600, .unit = "°/s", .slider = 180}, firesVolleys),
        field("socket", &Layer::socket,
              "In an arena, the layer fires from the socket of this name on its foe's sprite, and not from the middle.",
              {.longest = 64}),
        field("offset", &Layer::offset, "Where the layer fires from, right of and below an emitter that faces down.",
              pointRange),
        field("orbit", &Layer::orbit, "How fast that place circles the emitter, clockwise.",
              {.min = -3600, .max = 3600, .unit = "°/s", .slider = 180}),
        field("radius", &Layer::radius, "How far out from that place each bullet starts.",
              {.min = -20'000, .max = 20'000, .unit = "px", .slider = 150}, firesVolleys),
    };
}

Fields timingFields() {
    using Layer = PatternLayer;
    return {
        field("start", &Layer::start,
              "How long the layer waits before its first volley, each time that the pattern starts.",
              {.min = 0, .max = 600, .unit = "s", .slider = 5}),
        field("interval", &Layer::interval, "The time from one volley to the next, rounded to whole ticks of 1/60 s.",
              {.min = 0.01, .max = 600, .unit = "s", .slider = 3}, firesVolleys),
        field("burst", &Layer::burst, "How many volleys are fired before each rest. At 0 the layer never rests.",
              {.min = 0, .max = 1000, .slider = 20}, firesVolleys),
        field("rest", &Layer::rest, "The extra wait after each burst of volleys.",
              {.min = 0, .max = 600, .unit = "s", .slider = 5},
              [](const Layer& layer) { return firesVolleys(layer) && rangeOf(layer, &Layer::burst).second > 0; }),
    };
}

Fields flightFields() {
    using Layer = PatternLayer;
    return {
        field("speed", &Layer::speed, "How fast each bullet flies when it is fired. It is a script's speed of 1.",
              {.min = 0, .max = 20'000, .unit = "px/s", .slider = 400}, firesBullets),
        field("acceleration", &Layer::acceleration,
              "How much speed a bullet gains each second. A negative value slows it until it stops and comes back.",
              {.min = -5000, .max = 5000, .unit = "px/s²", .slider = 200}, firesVolleysOfBullets),
        field("turn_rate", &Layer::turnRate, "How fast each bullet turns in flight, which curves its path.",
              {.min = -3600, .max = 3600, .unit = "°/s", .slider = 120}, firesVolleysOfBullets),
        field("lifetime", &Layer::lifetime,
              "How long each bullet lasts before it disappears, or a straight laser burns after its warning.",
              {.min = 0.02, .max = 120, .unit = "s", .slider = 20}),
        field("hue", &Layer::hue, "Turns the colours of all that the layer fires around the colour wheel.",
              cosmetic({.min = -3600, .max = 3600, .unit = "°", .slider = 360})),
        field("hue_step", &Layer::hueStep,
              "Turns the bullets' hue this much further with each volley, or for each of a script's bullets.",
              cosmetic({.min = -360, .max = 360, .unit = "°", .slider = 30})),
        field("angle_jitter", &Layer::angleJitter,
              "The most that a bullet's direction is changed at random, to either side.",
              {.min = 0, .max = 180, .unit = "°", .slider = 45}, firesVolleys),
        field("speed_jitter", &Layer::speedJitter,
              "The most that a bullet's speed is changed at random, as a share of that speed.", unitRange,
              firesVolleysOfBullets),
    };
}

} // namespace

const Fields& PatternLayer::fields() {
    static const Fields all = sections({
        {"Volley", volleyFields()},
        {"Aim", aimFields()},
        {"Timing", timingFields()},
        {"Flight", flightFields()},
        {"",
         {field("steps", &PatternLayer::steps, "What each bullet does after it is fired, in order.", {.longest = 64},
                firesVolleysOfBullets),
          field("vary", &PatternLayer::vary, "Makes the layer's numbers change with the rank, the time or the bullet.",
                {.longest = 16})}},
    });
    return all;
}

void PatternLayer::validate(Report& report) const {
    using Layer = PatternLayer;
    validateVariations(vary, fields(), report);
    const std::array ofWholeVolley{&fieldOf(&Layer::count), &fieldOf(&Layer::start), &fieldOf(&Layer::interval),
                                   &fieldOf(&Layer::burst), &fieldOf(&Layer::rest)};
    for (std::size_t i = 0; i < vary.size(); ++i)
        if (vary[i].by == Variation::By::Volley &&
            std::ranges::find(ofWholeVolley, vary[i].field, &Field::key) != ofWholeVolley.end())
            report.warning(pointerTo(&Layer::vary, i, &Variation::by),
                           inQuotes(vary[i].field) + " is the same for a whole volley, so this has no effect");
    if ((type == Type::Fan || type == Type::Aimed) && count > 1 && std::abs(spread) == 360)
        report.warning(pointerTo(&Layer::spread),
                       "a fan of 360 degrees fires its first and last bullets the same way; use a ring");
    for (const StepRun& run : runsOf(steps)) {
        const bool waits =
            std::ranges::any_of(std::span(steps).subspan(run.first, run.end - run.first), [](const Step& step) {
                return step.action == Step::Action::Vanish || toTicks(rangeOf(step, &Step::time).second) > 0;
            });
        if (followsSteps() && run.repeat && run.repeat->times == 0 && !waits)
            report.mismatch(pointerTo(&Layer::steps, run.end),
                            "this repeats for ever and never waits; give a step before it some time");
    }
}

} // namespace shotglass
