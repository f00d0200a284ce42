#pragma once

#include "core/flight/runner.h"

namespace shotglass {

/// Where a runner stands and faces while its program runs.
struct RunnerPose {
    Vec2 at{0};
    std::optional<Vec2> facing; ///< If unset, the runner faces along its bearing.
    double radius = 0;          ///< Its shots start this far out.
    bool holdsFire = false;
};

/// What programs know of the game in a tick.
struct TickContext {
    int tick = 0;
    Vec2 target{0};
    Box edges;
    std::span<const Box> walls;
    std::size_t bullets = 0; ///< How many bullets are live.
    std::size_t runners = 0;
    int firstFiringTick = INT_MIN; ///< A thread that is catching up fires nothing before this tick.
};

/// Runs programs for one tick.
class Interpreter {
public:
    Interpreter(const TickContext& known, Births& fired) : context(known), births(fired) {} // NOLINT: see `stack`

    /// Runs a runner's threads in turn, and drops those that have ended. `now` is by the runner's own clock.
    /// Past a budget, or on a division by zero, it throws an Error that names the place.
    void run(Runner& running, const RunnerPose& itsPose, int now);
    int instructionsRun() const { return spentInTick; }

private:
    static constexpr int deepestStack = 2048;
    /// Room on the stack above the deepest frame, for the numbers of a formula.
    static constexpr int workingRoom = 4096;

    void execute(Thread& thread, int now);
    double& cell(Thread& thread, int number);
    void startChange(Thread& thread, const Instruction& instruction, double to, double ticks, int now);
    void applyChanges(Thread& thread, int now);
    void bounce();
    void face(Direction way);
    void fire(const Instruction& instruction, std::span<const double> arguments, double angle, double speed);
    void shine(double angle, double age);
    BulletField::Shot shotAt(double angle, double speed);
    Vec2 towardsTarget() const;
    Vec2 facing() const;
    Vec2 origin() const;
    double& scratch(Register which) { return scratchRegisters[static_cast<int>(which) - Thread::endRegister]; }
    double finite(double number) const;
    [[noreturn]] void fail(const std::string& message) const;

    const TickContext& context;
    Births& births;
    Runner* runner = nullptr;
    RunnerPose pose;
    const Instruction* current = nullptr;
    Vec2 ahead{0};
    std::vector<Thread> forked;
    int spentInTick = 0;
    std::array<double, static_cast<int>(Register::End) - Thread::endRegister> scratchRegisters{};
    std::array<double, deepestStack + workingRoom> stack; ///< Written before it is read.
};

} // namespace shotglass
