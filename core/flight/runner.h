#pragma once

#include "core/flight/bullet_field.h"
#include "core/program/program.h"

#include <span>

namespace shotglass {

/// A register on its way to a value.
struct RegisterChange {
    double from = 0;
    double rate = 0; ///< The change in each tick.
    double to = 0;
    int start = 0;
    int end = 0;
    bool active = false;
};

/// One thread of a running program, with its own stack and clock.
struct Thread {
    static constexpr int firstRegister = static_cast<int>(Register::LastBearing);
    static constexpr int endRegister = static_cast<int>(Register::ShotStyle);
    /// The `clock` of a thread that has not run yet.
    static constexpr int unstarted = INT_MIN;

    /// A thread that is about to start the routine at `address`.
    static Thread at(int address, std::span<const double> arguments = {});

    int next = -1; ///< The instruction that it goes on with, or -1 after its last.
    int frame = 0;
    int clock = unstarted; ///< The tick that it waits for.
    int until = INT_MAX;
    bool shines = false; ///< It keeps a straight laser going.
    std::vector<double> stack;
    std::array<double, endRegister - firstRegister> registers{};
    std::array<RegisterChange, 4> changes{};
};

/// What one emitter and all its bullets aim at, in place of the tick's target. Without a place, they keep their way.
using OwnAim = std::shared_ptr<const std::optional<Vec2>>;

/// What runs a program: a bullet, a layer of an emitter, or an unseen source that a bullet has left behind.
struct Runner {
    double& operator[](Register cell) { return registers[static_cast<std::size_t>(cell)]; }
    double operator[](Register cell) const { return registers[static_cast<std::size_t>(cell)]; }
    Vec2 drift() const { return {(*this)[Register::DriftX], (*this)[Register::DriftY]}; }
    Vec2 velocity() const { return headingOf((*this)[Register::Bearing]) * (*this)[Register::Speed] + drift(); }
    /// Moves a runner that has no bullet by one tick.
    void fly();
    void digest(Digest& into) const;

    std::shared_ptr<const Program> program;
    int firstStyle = 0;
    std::uint32_t salt = 0;
    Random random{0};
    std::uint32_t children = 0; ///< How many runners it has fired. Each has a branch of its random numbers.
    std::array<double, Thread::firstRegister> registers{};
    std::vector<Thread> threads;
    OwnAim aim;
};

/// What has been fired in a tick.
struct Births {
    struct NewRunner {
        Runner runner;
        int shot;    ///< Its index in `shots`, or -1 if it has no bullet.
        int expires; ///< The tick at which a runner without a bullet ends.
    };

    std::vector<BulletField::Shot> shots;
    std::vector<NewRunner> runners;
    std::vector<BulletField::Shot> beams;
};

} // namespace shotglass
