#pragma once

#include "core/base/curve.h"
#include "core/fields/pointer.h"
#include "core/program/formula.h"

namespace shotglass {

/// Runs one of a layer's or a step's numbers from its own value to another.
struct Variation {
    enum class By { Rank, Time, Wave, Volley, Random };
    /// What a variation can depend on.
    struct Moment {
        Formula tick;   ///< The tick of the cycle at which the bullet is fired.
        Formula across; ///< The bullet's place in its volley, from 0 for the first.
        Formula luck;   ///< A random number.
        int cycleTicks = 1;
        Formula rank = Register::Rank;
    };

    std::string field;
    By by = By::Rank;
    double to = 0;
    Curve curve{{0, 0}, {1, 1}};
    double period = 2;
    double phase = 0;
    int waves = 0;

    static const Fields& fields();
    /// Whether it changes from one volley to the next.
    bool drifts() const { return by != By::Rank && by != By::Volley; }
    /// How far the number has gone: from 0, at its own value, to 1, at `to`.
    Formula shareAt(const Moment& moment) const;
};

using Variations = std::vector<Variation>;

/// A number that can be varied.
struct VariableNumber {
    std::string name; ///< A field's key, with "_x" or "_y" for a part of a pair.
    const Field* field;
    int part = 0;
};

std::vector<VariableNumber> variablesOf(const Fields& fields);
/// Reports those that name no number of their owner, or go out of its range.
void validateVariations(const Variations& variations, const Fields& fields, Report& report);

/// The numbers of a layer or a step at a moment.
struct Varied {
    /// A number with its variations applied: all of them, or those that `counts` accepts.
    Formula of(const std::string& name, double own, const Spec& range,
               const std::function<bool(const Variation&)>& counts = {}) const;
    template <class Owner, class T>
    Formula operator()(const Owner& owner, T Owner::*member) const {
        return of(fieldOf(member).key, owner.*member, fieldOf(member).spec);
    }

    const Variations& variations;
    Variation::Moment moment;
};

/// A number at a rank, as the cycle starts.
template <class Owner, class T>
double valueAtRank(const Owner& owner, T Owner::*member, double rank) {
    return Varied{owner.vary, {.rank = rank}}(owner, member).constant().value_or(owner.*member);
}

/// The least and the most that a number can become.
template <class Owner, class T>
std::pair<double, double> rangeOf(const Owner& owner, T Owner::*member) {
    const double own = owner.*member;
    std::pair range(own, own);
    for (const Variation& variation : owner.vary)
        if (variation.field == fieldOf(member).key)
            (variation.to < own ? range.first : range.second) += variation.to - own;
    return {std::max(range.first, fieldOf(member).spec.min), std::min(range.second, fieldOf(member).spec.max)};
}

} // namespace shotglass
