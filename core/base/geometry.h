#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

namespace shotglass {

using Vec2 = glm::dvec2;
using Int2 = glm::ivec2;

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;
constexpr double pi = 3.14159265358979323846;

inline int toTicks(double seconds) {
    return static_cast<int>(std::lround(seconds * ticksPerSecond));
}
inline double toSeconds(int ticks) {
    return static_cast<double>(ticks) / ticksPerSecond;
}
inline int wrap(int value, int count) {
    return (value % count + count) % count;
}
inline double saturate(double value) {
    return glm::clamp(value, 0.0, 1.0);
}
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline Vec2 perpendicular(Vec2 v) {
    return {-v.y, v.x};
}
/// `v` turned by the angle of the unit vector `by`.
inline Vec2 turned(Vec2 v, Vec2 by) {
    return {v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x};
}
inline Vec2 unitOr(Vec2 v, Vec2 fallback) {
    const double length = glm::length(v);
    return length > 1e-9 ? v / length : fallback;
}

/// (cos, sin) from basic arithmetic alone, so that every platform gets the same bits.
Vec2 direction(double degrees);
/// The angle of a vector, from -180 to 180. Every platform gets the same bits.
double degreesOf(Vec2 v);

inline Vec2 bezier(const std::array<Vec2, 4>& c, double t) {
    const double s = 1 - t;
    return c[0] * (s * s * s) + c[1] * (3 * s * s * t) + c[2] * (3 * s * t * t) + c[3] * (t * t * t);
}

struct Box {
    Vec2 low{0};
    Vec2 high{0};

    static Box around(Vec2 centre, Vec2 halfSize) { return {centre - halfSize, centre + halfSize}; }
    Vec2 size() const { return high - low; }
    Vec2 centre() const { return (low + high) / 2.0; }
    Box grown(double margin) const { return {low - margin, high + margin}; }
    Box including(Vec2 point) const { return {glm::min(low, point), glm::max(high, point)}; }
    Box including(const Box& other) const { return including(other.low).including(other.high); }
    Box within(const Box& other) const { return {other.nearest(low), other.nearest(high)}; }
    Vec2 nearest(Vec2 point) const { return glm::clamp(point, low, high); }
    bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    bool empty() const { return high.x <= low.x || high.y <= low.y; }
    bool operator==(const Box&) const = default;
};

/// The fraction of `step`, from 0 to 1, at which a point moving from `from` is nearest to another.
inline double nearestFraction(Vec2 from, Vec2 step, Vec2 point) {
    return step == Vec2(0) ? 0 : saturate(glm::dot(point - from, step) / glm::dot(step, step));
}
/// The fraction of `step` at which a point moving from `from` is first in the shape.
std::optional<double> entersBox(Vec2 from, Vec2 step, const Box& box);
std::optional<double> entersDisc(Vec2 from, Vec2 step, Vec2 centre, double radius);
/// All within `radius` of a point, a line or a convex polygon.
std::optional<double> entersHull(Vec2 from, Vec2 step, std::span<const Vec2> corners, double radius);

} // namespace shotglass
