#pragma once

#include "core/live/checked.h"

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

inline Point toPoint(Vec2 point) {
    return {point.x, point.y};
}

inline Rect toRect(const Box& box) {
    return {box.low.x, box.low.y, box.size().x, box.size().y};
}

} // namespace shotglass::live::detail

namespace shotglass::live {

using shotglass::checked;

inline Vec2 checked(const char* name, Point point) {
    return checked(name, Vec2(point.x, point.y));
}

inline Box checked(const char* name, Rect rect) {
    const Vec2 corner = checked(name, Vec2(rect.x, rect.y));
    return {corner, corner + Vec2(checked(name, rect.width, 0), checked(name, rect.height, 0))};
}

} // namespace shotglass::live
