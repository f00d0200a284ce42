#include "core/program/assembler.h"

#include "core/base/limits.h"

namespace shotglass {
namespace {

/// The return address and the caller's frame lie between a frame's arguments and its variables.
constexpr int slotsForTheWayBack = 2;

bool namesALabel(const Instruction& instruction) {
    constexpr std::array jumps{Op::Jump, Op::JumpIf, Op::Loop, Op::Call, Op::Fork, Op::Fire};
    return std::ranges::find(jumps, instruction.op) != jumps.end() && instruction.number >= 0;
}

} // namespace

Assembler::Routine Assembler::routine(int arguments, Source madeFrom, Body body) {
    due.push_back({newLabel(), arguments, std::move(madeFrom), std::move(body)});
    return {due.back().label};
}

Program Assembler::finish() {
    for (; !due.empty(); due.pop_front()) {
        const Due& next = due.front();
        const std::size_t start = program.code.size();
        addresses[next.label] = static_cast<int>(start);
        from(next.source);
        argumentCount = next.arguments;
        slots = mostSlots = argumentCount + slotsForTheWayBack;
        add(Op::Enter);
        next.body();
        leave();
        program.code[start].count = static_cast<std::uint16_t>(mostSlots);
    }
    for (Instruction& instruction : program.code)
        if (namesALabel(instruction))
            instruction.number = addresses[static_cast<std::size_t>(instruction.number)];
    return std::move(program);
}

void Assembler::from(Source place) {
    source = static_cast<std::uint32_t>(program.sources.size());
    program.sources.push_back(std::move(place));
}

void Assembler::add(Op op, const Arguments& operands, int count, double number) {
    for (const Formula& operand : operands)
        for (const Instruction& instruction : operand.code)
            program.code.emplace_back(instruction).source = source;
    program.code.push_back({op, static_cast<std::uint16_t>(count), source, number});
    if (program.code.size() > limits::instructions)
        throw Error("the pattern is past the limit of 200,000 instructions; use fewer layers, steps or child patterns");
}

Assembler::Variable Assembler::variable(const Formula& first) {
    const Variable made{slots++};
    mostSlots = std::max(mostSlots, slots);
    set(made, first);
    return made;
}

Formula Assembler::held(const Formula& value) {
    return value.constant() ? value : variable(value);
}

void Assembler::wait(const Formula& ticks) {
    if (!ticks.is(0))
        add(Op::Wait, {ticks});
}

void Assembler::call(Routine callee, const Arguments& arguments) {
    add(Op::Call, arguments, static_cast<int>(arguments.size()), callee.label);
}

void Assembler::goOnWith(Routine callee, const Arguments& arguments) {
    // All are worked out before any is stored, since they may read each other's old values.
    for (int slot = static_cast<int>(arguments.size()); slot-- > 0;)
        add(Op::SetLocal, slot + 1 == std::ssize(arguments) ? arguments : Arguments(), slot);
    add(Op::Jump, {}, 0, callee.label);
}

void Assembler::fork(Routine callee, const Formula& ticks, Arguments arguments) {
    const int count = static_cast<int>(arguments.size());
    arguments.push_back(ticks);
    add(Op::Fork, arguments, count, callee.label);
}

void Assembler::fire(const Formula& angle, const Formula& speed, std::optional<Routine> life, Arguments arguments) {
    arguments.resize(life ? arguments.size() : 0);
    const int count = static_cast<int>(arguments.size());
    arguments.insert(arguments.end(), {angle, speed});
    add(Op::Fire, arguments, count, life ? life->label : -1);
}

void Assembler::block(const Body& body) {
    const int before = slots;
    body();
    slots = before;
}

void Assembler::unless(const Formula& condition, const Body& body) {
    if (condition.is(0))
        return block(body);
    const int end = newLabel();
    add(Op::JumpIf, {condition}, 0, end);
    block(body);
    addresses[end] = static_cast<int>(program.code.size());
}

void Assembler::repeat(const Formula& times, const Body& body) {
    block([&] {
        const std::uint32_t own = source;
        const Variable left = variable(times);
        const int start = labelHere();
        body();
        source = own;
        add(Op::Loop, {}, left.slot, start);
    });
}

void Assembler::repeatWhile(const Formula& condition, const Body& body) {
    const std::uint32_t own = source;
    const int start = labelHere();
    block(body);
    source = own;
    add(Op::JumpIf, {condition}, 0, start);
}

int Assembler::newLabel() {
    addresses.push_back(0);
    return static_cast<int>(addresses.size()) - 1;
}

int Assembler::labelHere() {
    const int label = newLabel();
    addresses[label] = static_cast<int>(program.code.size());
    return label;
}

} // namespace shotglass
