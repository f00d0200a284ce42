#pragma once

#include "core/program/program.h"

namespace shotglass {

/// Instructions that leave one number on the stack. Constant parts are worked out while it is built.
class Formula {
public:
    Formula(double number = 0) : code{{.number = number}} {}
    Formula(int number) : Formula(1.0 * number) {}
    Formula(Register cell) : code{{.op = Op::Get, .count = static_cast<std::uint16_t>(cell)}} {}
    /// One instruction that takes nothing.
    static Formula of(Op op, int count = 0);
    static Formula of(Op op, Formula a);
    static Formula of(Op op, Formula a, const Formula& b);

    std::optional<double> constant() const;
    bool is(double number) const { return constant() == number; }

    std::vector<Instruction> code;
};

inline Formula operator+(Formula a, const Formula& b) {
    return Formula::of(Op::Add, std::move(a), b);
}
inline Formula operator-(Formula a, const Formula& b) {
    return Formula::of(Op::Subtract, std::move(a), b);
}
inline Formula operator*(Formula a, const Formula& b) {
    return Formula::of(Op::Multiply, std::move(a), b);
}
inline Formula operator/(Formula a, const Formula& b) {
    return Formula::of(Op::Divide, std::move(a), b);
}
inline Formula operator%(Formula a, const Formula& b) {
    return Formula::of(Op::Remainder, std::move(a), b);
}
inline Formula lowerOf(Formula a, const Formula& b) {
    return Formula::of(Op::Min, std::move(a), b);
}
inline Formula higherOf(Formula a, const Formula& b) {
    return Formula::of(Op::Max, std::move(a), b);
}
inline Formula keptWithin(Formula a, const Formula& low, const Formula& high) {
    return lowerOf(higherOf(std::move(a), low), high);
}
inline Formula isLess(Formula a, const Formula& b) {
    return Formula::of(Op::Less, std::move(a), b);
}
inline Formula floorOf(Formula a) {
    return Formula::of(Op::Floor, std::move(a));
}
inline Formula nearestWhole(Formula a) {
    return floorOf(std::move(a) + 0.5);
}
inline Formula ticksOf(Formula seconds) {
    return nearestWhole(std::move(seconds) * ticksPerSecond);
}
inline Formula sineOf(Formula degrees) {
    return Formula::of(Op::Sine, std::move(degrees));
}
inline Formula cosineOf(Formula degrees) {
    return sineOf(std::move(degrees) + 90);
}
inline Formula withinTurn(Formula degrees) {
    return Formula::of(Op::Wrap, std::move(degrees));
}
/// `ifTrue`, or `ifFalse` if the condition is 0. Both are worked out, whichever is taken.
Formula eitherOf(Formula condition, const Formula& ifTrue, const Formula& ifFalse);

} // namespace shotglass
