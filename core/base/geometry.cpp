#include "core/base/geometry.h"

#include <algorithm>
#include <array>

namespace shotglass {

Vec2 direction(double degrees) {
    const double quarters = std::floor(degrees / 90 + 0.5);
    const double x = (degrees - quarters * 90) * (pi / 180);
    // Taylor series in Horner's form; within 45 degrees of zero, eight terms reach double precision.
    static constexpr auto factors = [] {
        std::array<double, 16> table{};
        for (int i = 0; i < 16; ++i)
            table[i] = 1.0 / ((17 - i) * (16 - i));
        return table;
    }();
    double sine = 1;
    double cosine = 1;
    for (std::size_t i = 0; i < factors.size(); i += 2) {
        sine = 1 - sine * (x * x * factors[i]);
        cosine = 1 - cosine * (x * x * factors[i + 1]);
    }
    sine *= x;
    // Looked up, since a branch on the quarter would be mispredicted.
    const std::array cycle{cosine, sine, -cosine, -sine};
    const int quarter = static_cast<int>(quarters - 4 * std::floor(quarters / 4));
    return {cycle[(4 - quarter) & 3], cycle[(5 - quarter) & 3]};
}

double degreesOf(Vec2 v) {
    const Vec2 size = glm::abs(v);
    const double longer = std::max(size.x, size.y);
    // Halving the angle twice leaves at most 11.25 degrees, where twelve terms of the series reach double precision.
    double tangent = longer > 0 ? std::min(size.x, size.y) / longer : 0;
    for (int halving = 0; halving < 2; ++halving)
        tangent /= 1 + std::sqrt(1 + tangent * tangent);
    static constexpr auto factors = [] {
        std::array<double, 12> table{};
        for (int i = 0; i < 12; ++i)
            table[i] = 1.0 / (23 - 2 * i);
        return table;
    }();
    double series = 0;
    for (const double factor : factors)
        series = factor - tangent * tangent * series;
    const double inOctant = series * tangent * (4 * 180 / pi);
    const double inQuarter = size.y > size.x ? 90 - inOctant : inOctant;
    const double inHalf = v.x < 0 ? 180 - inQuarter : inQuarter;
    return v.y < 0 ? -inHalf : inHalf;
}

std::optional<double> entersBox(Vec2 from, Vec2 step, const Box& box) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double toLow = box.low[axis] - from[axis];
        const double toHigh = box.high[axis] - from[axis];
        if (std::min(step[axis], 0.0) > toHigh || std::max(step[axis], 0.0) < toLow)
            return std::nullopt;
        if (step[axis] == 0)
            continue;
        enter = std::max(enter, std::min(toLow / step[axis], toHigh / step[axis]));
        leave = std::min(leave, std::max(toLow / step[axis], toHigh / step[axis]));
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

std::optional<double> entersDisc(Vec2 from, Vec2 step, Vec2 centre, double radius) {
    const Vec2 offset = from - centre;
    const double outside = glm::dot(offset, offset) - radius * radius;
    if (outside <= 0)
        return 0.0;
    const double approach = -glm::dot(offset, step);
    const double discriminant = approach * approach - glm::dot(step, step) * outside;
    if (approach <= 0 || discriminant < 0)
        return std::nullopt;
    const double fraction = (approach - std::sqrt(discriminant)) / glm::dot(step, step);
    return fraction <= 1 ? std::optional(fraction) : std::nullopt;
}

std::optional<double> entersHull(Vec2 from, Vec2 step, std::span<const Vec2> corners, double radius) {
    // A game's tiles are hundreds of hulls, and nearly all are far from any one bullet.
    Vec2 low(INFINITY);
    Vec2 high(-INFINITY);
    for (const Vec2 corner : corners) {
        low = glm::min(low, corner - radius);
        high = glm::max(high, corner + radius);
    }
    if (glm::any(glm::lessThan(glm::max(from, from + step), low)) ||
        glm::any(glm::greaterThan(glm::min(from, from + step), high)))
        return std::nullopt;

    std::optional<double> first;
    const auto consider = [&](std::optional<double> fraction) {
        if (fraction && (!first || *fraction < *first))
            first = fraction;
    };
    bool isLeftOfAny = false;
    bool isRightOfAny = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 edge = corners[(i + 1) % corners.size()] - corners[i];
        const Vec2 back = unitOr(edge, {1, 0}) * Vec2(1, -1);
        consider(entersDisc(from, step, corners[i], radius));
        consider(entersBox(turned(from - corners[i], back), turned(step, back),
                           {{0, -radius}, {glm::length(edge), radius}}));
        isLeftOfAny = isLeftOfAny || cross(edge, from - corners[i]) < 0;
        isRightOfAny = isRightOfAny || cross(edge, from - corners[i]) > 0;
    }
    return isLeftOfAny != isRightOfAny ? std::optional(0.0) : first;
}

} // namespace shotglass
