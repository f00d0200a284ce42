#pragma once

#include "core/fields/field.h"

namespace shotglass {

/// How a bullet changes with its age. The formulas are in resources/shaders/bullet_life.glsl.
struct BulletLife {
    /// The shader knows these by their numbers.
    enum class Way { None, Flash, Size, Fade };
    /// The speed, in pixels a second, at which a bullet is stretched by exactly `stretch`.
    static constexpr double usualSpeed = 200;
    static constexpr double mostStretches = 3;

    Way wayIn = Way::None;
    double inTime = 0.15;
    Way wayOut = Way::None;
    double outTime = 0.2;
    double pulse = 0;
    double pulseRate = 3;
    double stretch = 0;
    double rampCycle = 0;
    double rampShift = 0;
    double shiftTime = 1;

    static const Fields& fields();
    bool operator==(const BulletLife&) const = default;

    bool isStill() const;
    /// The age in seconds after which the animation only repeats itself.
    double settlingTime() const;
    /// The most that it multiplies a bullet's size by, in any direction, at up to a speed.
    double largestScale(double speed) const;
};

} // namespace shotglass
