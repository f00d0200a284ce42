#pragma once

#include "core/flight/bullet_field.h"
#include "core/program/program.h"

#include <span>

namespace shotglass {

/// A register on its way to a value.
struct RegisterChange {
    double from = 0;
    double rate = 0; ///< For each tick.
    double to = 0;
    int start = 0;
    int end = 0;
    bool active = false;
};

/// One line of a program's work.
struct Thread {
    static constexpr int firstRegister = static_cast<int>(Register::LastBearing);
    static constexpr int endRegister = static_cast<int>(Register::ShotStyle);
    /// For `clock`: it is set when the thread first runs.
    static constexpr int unstarted = INT_MIN;

    /// At the start of a routine.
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

/// What runs a program: a bullet, a layer of an emitter, or an unseen source that a bullet has left behind.
struct Runner {
    double& operator[](Register cell) { return registers[static_cast<std::size_t>(cell)]; }
    double operator[](Register cell) const { return registers[static_cast<std::size_t>(cell)]; }
    Vec2 drift() const { return {(*this)[Register::DriftX], (*this)[Register::DriftY]}; }
    Vec2 velocity() const { return headingOf((*this)[Register::Bearing]) * (*this)[Register::Speed] + drift(); }
    /// For one that is no bullet: a tick's move.
    void fly();

    std::shared_ptr<const Program> program;
    int firstStyle = 0;
    std::uint32_t salt = 0;
    Random random{0};
    std::uint32_t children = 0; ///< How many runners it has fired. Each has a branch of its random numbers.
    std::array<double, Thread::firstRegister> registers{};
    std::vector<Thread> threads;
};

/// What has been fired in a tick.
struct Births {
    struct NewRunner {
        Runner runner;
        int shot;    ///< Among `shots`, or -1 if it is no bullet.
        int expires; ///< Then it ends at this tick.
    };

    std::vector<BulletField::Shot> shots;
    std::vector<NewRunner> runners;
    std::vector<BulletField::Shot> beams;
};

} // namespace shotglass
