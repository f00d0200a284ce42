#pragma once

#include "core/base/geometry.h"
#include "core/base/problem.h"

#include <algorithm>
#include <cstdint>

// The one form that layers, steps and BulletML compile to: instructions for a small stack machine.
// A bearing is an angle in degrees, clockwise from straight up. Times are ticks, and speeds are pixels a second.
namespace shotglass {

/// "a, b" are the numbers that an instruction takes off the stack, b from the top.
enum class Op : std::uint8_t {
    Push,     ///< Pushes `number`.
    Local,    ///< Pushes slot `count` of the routine's frame.
    SetLocal, ///< Stores a in slot `count`.
    Get,      ///< Pushes the register `count`.
    Put,      ///< Stores a in the register `count`.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Min,
    Max,
    Less, ///< 1 or 0.
    Floor,
    Sine,   ///< Of degrees.
    Wrap,   ///< Adds or takes whole turns until it lies from 0 to 360, both included.
    Select, ///< Of a, b and c, pushes b, or c if a is 0.
    Random, ///< Pushes the runner's next number from 0 to 1.
    Seed,   ///< Seeds the runner's random numbers with a, b and c.
    Aim,    ///< Pushes the bearing of the target.
    Jump,   ///< To `number`.
    JumpIf, ///< To `number`, unless a is 0.
    Loop,   ///< Takes 1 from slot `count`, and jumps if at least 1 is left.
    Call,   ///< The routine at `number`, with `count` arguments.
    Enter, ///< Starts a routine, whose frame has `count` slots: its arguments, two for the way back, and its variables.
    Return, ///< From a routine with `count` arguments.
    Fork,   ///< Like Call, but in a new thread that lasts at most a ticks. The arguments lie below a.
    Wait,   ///< For a ticks.
    Yield,  ///< Goes on in the next tick, and takes that tick off the next wait.
    Change, ///< Brings the register `count` to a, evenly over b ticks. `number` is 1 if this tick is the first of them.
    Bounce, ///< Mirrors the bearing if the next move would meet a wall or an edge.
    Face,   ///< Shots' angles count from the `Direction` in `count`.
    Fire,   ///< At the angle a and the speed b. Unless `number` is -1, the shot runs that routine, as with Call.
    Shine,  ///< For this tick there is a straight laser at the angle a, which is b ticks old.
};

enum class Register : std::uint8_t {
    // A runner's own. The first four can be changed over time.
    Bearing,
    Speed,
    DriftX, ///< A second velocity.
    DriftY,
    MovedX, ///< How far a runner that is no bullet has flown.
    MovedY,
    PlaceX, ///< Where it fires from, as if it faced down.
    PlaceY,
    Style,
    Gone,
    Rank,
    // Each thread's own, for BulletML.
    LastBearing,
    LastSpeed,
    HasBearing,
    HasSpeed,
    ActedAt,
    // These are 0 whenever a thread wakes.
    ShotStyle, ///< -1 fires a runner without a bullet.
    ShotAlong, ///< Moves its start along its way.
    ShotAcross,
    ShotAcceleration,
    ShotTurn, ///< Degrees a tick.
    ShotTicks,
    ShotHue,
    // To be read only.
    Ahead, ///< The bearing that was last faced.
    Now,
    Threads,
    Late, ///< 1 while a thread catches up after an edit, when nothing is fired.
    End,
};

enum class Direction : std::uint8_t { Up, Down, Facing, Target };

struct Instruction {
    Op op = Op::Push;
    std::uint16_t count = 0;
    std::uint32_t source = 0; ///< An index into the program's `sources`.
    double number = 0;
};

/// What an instruction was made from.
struct Source {
    std::string file;
    std::string place;
    int step = -1; ///< Its number among a layer's steps.
};

struct Program {
    std::vector<Instruction> code;
    std::vector<Source> sources;
    /// Whether bullets or scripts fire, so that the preset's numbers do not bound how many bullets there are.
    bool mayRunAway = false;
};

/// The result of an operation from Add to Less.
inline double calculated(Op op, double a, double b) {
    switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Remainder: return std::fmod(a, b);
    case Op::Min: return std::min(a, b);
    case Op::Max: return std::max(a, b);
    default: return a < b ? 1 : 0;
    }
}

/// The result of Floor, Sine or Wrap.
inline double calculated(Op op, double a) {
    if (op == Op::Wrap)
        return a > 360 ? a - 360 * (std::ceil(a / 360) - 1) : a < 0 ? a - 360 * std::floor(a / 360) : a;
    return op == Op::Floor ? std::floor(a) : direction(a).y;
}

inline bool dividesByZero(Op op, double b) {
    return b == 0 && (op == Op::Divide || op == Op::Remainder);
}

inline Vec2 headingOf(double bearing) {
    return direction(bearing - 90);
}
inline double bearingOf(Vec2 heading) {
    return calculated(Op::Wrap, degreesOf(heading) + 90);
}

} // namespace shotglass
