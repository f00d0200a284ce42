#pragma once

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <stdexcept>

namespace shotglass {

/// The largest number that a game may pass. Bullets' places are floats, which hold every whole number up to here.
constexpr double largestGameNumber = 1e7;

[[noreturn]] inline void refuseNumber(const char* name, double value, double low, double high) {
    throw std::invalid_argument(std::string(name) + ": " + numberText(value) + " is out of range, expected " +
                                numberText(low) + " to " + numberText(high));
}

/// A game's numbers have passed no preset's validation, and a NaN would end up as an array index.
inline double checked(const char* name, double value, double low = -largestGameNumber,
                      double high = largestGameNumber) {
    if (!(value >= low && value <= high))
        refuseNumber(name, value, low, high);
    return value;
}

inline Vec2 checked(const char* name, Vec2 point) {
    return {checked(name, point.x), checked(name, point.y)};
}

} // namespace shotglass
