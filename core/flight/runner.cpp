#include "core/flight/runner.h"

namespace shotglass {

Thread Thread::at(int address, std::span<const double> arguments) {
    Thread thread{.next = address};
    thread.stack.reserve(arguments.size() + 6);
    thread.stack.assign(arguments.begin(), arguments.end());
    // A return address of -1, so that leaving the routine ends the thread.
    thread.stack.insert(thread.stack.end(), {-1, 0});
    return thread;
}

void Runner::fly() {
    if ((*this)[Register::Speed] == 0 && drift() == Vec2(0))
        return;
    const Vec2 step = velocity() * tickSeconds;
    (*this)[Register::MovedX] += step.x;
    (*this)[Register::MovedY] += step.y;
}

void Runner::digest(Digest& into) const {
    into.add(random.position());
    into.add(std::uint64_t{children});
    for (const double value : registers)
        into.add(value);
    // Not their addresses, nor the stacks that hold some: those move when an export leaves out a script's idle parts.
    for (const Thread& thread : threads) {
        into.add(thread.clock);
        into.add(thread.until);
        for (const double value : thread.registers)
            into.add(value);
        for (const RegisterChange& change : thread.changes)
            if (change.active)
                for (const double value : {change.from, change.to, 1.0 * change.start, 1.0 * change.end})
                    into.add(value);
    }
}

} // namespace shotglass
