#include "core/pattern/variation.h"

#include "core/fields/declare.h"

namespace shotglass {
namespace {

/// As `curveAt`: a sum of the rises between its points.
Formula alongCurve(Curve curve, const Formula& position) {
    std::ranges::stable_sort(curve, {}, [](Vec2 point) { return point.x; });
    Formula value = curve.front().y;
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const Vec2 rise = curve[i] - curve[i - 1];
        const Formula passed =
            rise.x > 0 ? keptWithin((position - curve[i - 1].x) / rise.x, 0, 1) : 1 - isLess(position, curve[i].x);
        value = value + passed * rise.y;
    }
    return value;
}

/// From 0 to 1 and back in each turn.
Formula riseAndFall(const Formula& turns) {
    return 0.5 - cosineOf(turns * 360) * 0.5;
}

} // namespace

const Fields& Variation::fields() {
    const auto hasCurve = [](const Variation& each) {
        return each.by == By::Time || (each.by == By::Volley && each.waves == 0);
    };
    const auto isWave = [](const Variation& each) { return each.by == By::Wave; };
    const auto isAcross = [](const Variation& each) { return each.by == By::Volley; };
    const auto hasPhase = [](const Variation& each) {
        return each.by == By::Wave || (each.by == By::Volley && each.waves > 0);
    };
    static const Fields all{
        shotglass::field("field", &Variation::field, "The number that varies, such as speed, count or offset_x.",
                         {.longest = 64}),
        shotglass::field("by", &Variation::by,
                         "What it follows: the rank from easy to hard, the time in the pattern's cycle, a wave that "
                         "goes there and back, the bullet's place in its volley, or chance.",
                         {.choices = "rank|time|wave|volley|random"}),
        shotglass::field("to", &Variation::to, "The value at the far end. The number's own value is the near end."),
        shotglass::field("curve", &Variation::curve, "How far it has gone, from 0 to 1, over the cycle or the volley.",
                         {.min = 0, .max = 1, .shortest = 1, .longest = 32, .control = Control::Curve}, hasCurve),
        shotglass::field("period", &Variation::period, "How long the wave takes to go there and back.",
                         {.min = 0.03, .max = 600, .unit = "s", .slider = 6}, isWave),
        shotglass::field("waves", &Variation::waves,
                         "How often it goes there and back across the volley, like petals. At 0 it follows the curve.",
                         {.min = 0, .max = 100, .slider = 12}, isAcross),
        shotglass::field("phase", &Variation::phase, "How far into a wave it starts, as a share of one wave.",
                         unitRange, hasPhase),
    };
    return all;
}

Formula Variation::shareAt(const Moment& moment) const {
    switch (by) {
    case By::Rank: return moment.rank;
    case By::Time: return alongCurve(curve, moment.tick / moment.cycleTicks);
    case By::Wave: return riseAndFall(moment.tick / (period * ticksPerSecond) + phase);
    case By::Volley: return waves > 0 ? riseAndFall(moment.across * waves + phase) : alongCurve(curve, moment.across);
    default: return moment.luck;
    }
}

std::vector<VariableNumber> variablesOf(const Fields& fields) {
    std::vector<VariableNumber> all;
    for (const Field& each : fields) {
        if (each.sort == Field::Sort::Integer || each.sort == Field::Sort::Number)
            all.push_back({each.key, &each});
        if (each.sort == Field::Sort::Numbers)
            all.insert(all.end(), {{each.key + "_x", &each, 0}, {each.key + "_y", &each, 1}});
    }
    return all;
}

void validateVariations(const Variations& variations, const Fields& fields, Report& report) {
    if (variations.empty())
        return;
    const std::vector<VariableNumber> numbers = variablesOf(fields);
    for (std::size_t i = 0; i < variations.size(); ++i) {
        const Variation& variation = variations[i];
        const std::string at = childPointer("/vary", i);
        const auto number = std::ranges::find(numbers, variation.field, &VariableNumber::name);
        if (number == numbers.end()) {
            std::vector<std::string> names(numbers.size());
            std::ranges::transform(numbers, names.begin(), &VariableNumber::name);
            report.error(at + pointerTo(&Variation::field),
                         inQuotes(variation.field) + " cannot be varied, expected one of " + join(names, ", "));
        } else if (const Spec& range = number->field->spec; variation.to < range.min || variation.to > range.max) {
            report.error(at + pointerTo(&Variation::to), numberText(variation.to) + " is out of range, expected " +
                                                             numberText(range.min) + " to " + numberText(range.max));
        }
    }
}

Formula Varied::of(const std::string& name, double own, const Spec& range,
                   const std::function<bool(const Variation&)>& counts) const {
    Formula value = own;
    int applied = 0;
    for (std::size_t i = 0; i < variations.size(); ++i) {
        const Variation& variation = variations[i];
        if (variation.field != name || (counts && !counts(variation)))
            continue;
        // Each takes other digits of the one random number.
        Variation::Moment mine = moment;
        mine.luck = i == 0 ? moment.luck : moment.luck * (1 + 997.0 * static_cast<double>(i)) % 1;
        value = value + variation.shareAt(mine) * (variation.to - own);
        ++applied;
    }
    return applied > 1 ? keptWithin(value, range.min, range.max) : value;
}

} // namespace shotglass
