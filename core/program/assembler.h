#pragma once

#include "core/program/formula.h"

#include <deque>
#include <functional>

namespace shotglass {

/// Writes a program, routine by routine.
class Assembler {
public:
    using Body = std::function<void()>;
    using Arguments = std::vector<Formula>;
    /// A slot of the routine that is being written.
    struct Variable {
        int slot = 0;

        operator Formula() const { return Formula::of(Op::Local, slot); }
    };
    struct Routine {
        int label;
    };
    /// More ticks than anything plays for.
    static constexpr double forever = 1e9;

    /// Declares a routine. `body` writes it later, so it must hold by value what it needs. Its arguments are the
    /// variables from 0 on.
    Routine routine(int arguments, Source madeFrom, Body body);
    /// Writes the routines that are due. Throws if the program is too long.
    Program finish();
    /// Where a routine starts in the finished program.
    int addressOf(Routine routine) const { return addresses[routine.label]; }

    /// Names the place in a file that the next instructions are made from, for errors.
    void from(Source source);
    void add(Op op, const Arguments& operands = {}, int count = 0, double number = 0);
    /// Declares a variable, which lasts to the end of the present block.
    Variable variable(const Formula& first);
    /// Works a formula out once, and gives one that only reads the result.
    Formula held(const Formula& value);
    void set(Variable variable, const Formula& value) { add(Op::SetLocal, {value}, variable.slot); }
    void put(Register cell, const Formula& value) { add(Op::Put, {value}, static_cast<int>(cell)); }
    void wait(const Formula& ticks);
    void face(Direction way) { add(Op::Face, {}, static_cast<int>(way)); }

    void call(Routine callee, const Arguments& arguments = {});
    /// A tail call, so the stack does not grow. `callee` must take as many arguments as the present routine.
    void goOnWith(Routine callee, const Arguments& arguments);
    void fork(Routine callee, const Formula& ticks, Arguments arguments = {});
    void fire(const Formula& angle, const Formula& speed, std::optional<Routine> life = {}, Arguments arguments = {});
    void leave() { add(Op::Return, {}, argumentCount); }
    /// From here on, leaving the routine at hand ends the thread, whoever called it.
    void forgetCaller() { set({argumentCount}, -1); }

    void block(const Body& body);
    void unless(const Formula& condition, const Body& body);
    /// Runs `body` so many times, but at least once.
    void repeat(const Formula& times, const Body& body);
    /// Runs `body` once, and again while the condition is not 0.
    void repeatWhile(const Formula& condition, const Body& body);

    Program program;

private:
    struct Due {
        int label;
        int arguments;
        Source source;
        Body body;
    };

    int newLabel();
    int labelHere();

    std::deque<Due> due;
    std::vector<int> addresses;
    std::uint32_t source = 0;
    int argumentCount = 0;
    int slots = 0;
    int mostSlots = 0;
};

} // namespace shotglass
