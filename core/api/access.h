#pragma once

#include "core/base/geometry.h"
#include "core/base/text.h"

#include <shotglass/types.h>

#include <stdexcept>

// Reaches the hidden state of a public class, and checks the numbers that a game passes in.
namespace shotglass::live::detail {

struct Access {
    template <class Facade>
    static auto& stateOf(Facade& facade) {
        return *facade.state;
    }
};

template <class State>
Hidden<State> hide(State* state) {
    return {state, [](State* owned) { delete owned; }};
}

/// The largest number that a game may pass. Bullets' places are floats, which hold every whole number up to here.
constexpr double largestGameNumber = 1e7;

/// A game's numbers have passed no preset's validation, and a NaN would end up as an array index.
inline double checked(const char* name, double value, double low = -largestGameNumber,
                      double high = largestGameNumber) {
    if (value >= low && value <= high)
        return value;
    throw std::invalid_argument(std::string(name) + ": " + numberText(value) + " is out of range, expected " +
                                numberText(low) + " to " + numberText(high));
}

inline Vec2 checked(const char* name, Point point) {
    return {checked(name, point.x), checked(name, point.y)};
}

inline Box checked(const char* name, Rect rect) {
    const Vec2 corner = checked(name, Point{rect.x, rect.y});
    return {corner, corner + Vec2(checked(name, rect.width, 0), checked(name, rect.height, 0))};
}

inline Point toPoint(Vec2 point) {
    return {point.x, point.y};
}

inline Rect toRect(const Box& box) {
    return {box.low.x, box.low.y, box.size().x, box.size().y};
}

} // namespace shotglass::live::detail
