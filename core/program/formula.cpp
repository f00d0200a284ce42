#include "core/program/formula.h"

namespace shotglass {
namespace {

/// Whether leaving it out would lose a random number or an error.
bool mustRun(const Formula& formula) {
    const std::vector<Instruction>& code = formula.code;
    for (std::size_t i = 0; i < code.size(); ++i) {
        const bool followsNumber = i > 0 && code[i - 1].op == Op::Push;
        if (code[i].op == Op::Random || dividesByZero(code[i].op, followsNumber ? code[i - 1].number : 0))
            return true;
    }
    return false;
}

void append(Formula& to, const Formula& more) {
    to.code.insert(to.code.end(), more.code.begin(), more.code.end());
}

} // namespace

Formula Formula::of(Op op, int count) {
    Formula made;
    made.code = {{.op = op, .count = static_cast<std::uint16_t>(count)}};
    return made;
}

Formula Formula::of(Op op, Formula a) {
    if (const std::optional<double> known = a.constant())
        return calculated(op, *known);
    a.code.push_back({.op = op});
    return a;
}

Formula Formula::of(Op op, Formula a, const Formula& b) {
    const std::optional<double> left = a.constant();
    const std::optional<double> right = b.constant();
    if (left && right && !dividesByZero(op, *right))
        return calculated(op, *left, *right);
    const bool adds = op == Op::Add || op == Op::Subtract;
    const bool scales = op == Op::Multiply || op == Op::Divide;
    if ((adds && b.is(0)) || (scales && b.is(1)))
        return a;
    if ((op == Op::Add && a.is(0)) || (op == Op::Multiply && a.is(1)))
        return b;
    if (op == Op::Multiply && (a.is(0) || b.is(0)) && !mustRun(a) && !mustRun(b))
        return 0;
    append(a, b);
    a.code.push_back({.op = op});
    return a;
}

std::optional<double> Formula::constant() const {
    return code.size() == 1 && code[0].op == Op::Push ? std::optional(code[0].number) : std::nullopt;
}

Formula eitherOf(Formula condition, const Formula& ifTrue, const Formula& ifFalse) {
    append(condition, ifTrue);
    append(condition, ifFalse);
    condition.code.push_back({.op = Op::Select});
    return condition;
}

} // namespace shotglass
