#pragma once

#include <cstdint>
#include <memory>

/// Effects that run in a game. Lengths are pixels, x to the right and y down; angles are degrees; a tick is 1/60 s.
/// A bad file throws std::runtime_error and a bad argument std::invalid_argument, each with a message fit to show.
namespace shotglass::live {

struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

/// sRGB with straight alpha.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
};

namespace detail {

struct Access;
/// Keeps a class's state out of these headers, and makes the class move-only.
template <class State>
using Hidden = std::unique_ptr<State, void (*)(State*)>;

} // namespace detail
} // namespace shotglass::live
