#include "core/flight/proximity_grid.h"

#include <limits>

namespace shotglass {
namespace {

/// More than the rounding of a float position in the largest field.
constexpr double roundingMargin = 0.5;

} // namespace

void ProximityGrid::addBox(const Box& box, std::size_t obstacle) {
    markCells(box, obstacle);
    setOutline(box.centre(), {1, 0}, box.size() / 2.0, obstacle);
}

void ProximityGrid::addLine(Vec2 from, Vec2 to, std::size_t obstacle) {
    // In pieces, since the box around a whole diagonal is mostly empty.
    const double length = glm::distance(from, to);
    const int pieces = static_cast<int>(std::clamp(length / 12, 1.0, 64.0));
    for (int i = 0; i < pieces; ++i) {
        const Vec2 end = glm::mix(from, to, 1.0 * i / pieces);
        markCells(Box{end, end}.including(glm::mix(from, to, (i + 1.0) / pieces)), obstacle);
    }
    setOutline((from + to) / 2.0, unitOr(to - from, {1, 0}), {length / 2, 0}, obstacle);
}

void ProximityGrid::markCells(const Box& box, std::size_t obstacle) {
    const Box reach = box.grown(longestStep + roundingMargin);
    busy = busy ? busy->including(reach) : reach;
    const auto cell = [&](Vec2 point) {
        return Int2(glm::clamp((point - extent.low) / extent.size() * (side + 0.0), 0.0, side - 1.0));
    };
    const Int2 first = cell(reach.low);
    const Int2 last = cell(reach.high);
    for (int row = first.y; row <= last.y; ++row)
        for (int column = first.x; column <= last.x; ++column)
            cells[firstCell + row * side + column] |= bitOf(obstacle);
}

void ProximityGrid::setOutline(Vec2 centre, Vec2 axis, Vec2 half, std::size_t obstacle) {
    const bool shared = obstacle >= outlines.size();
    outlines[obstacle % outlines.size()] = {
        centre, axis, shared ? glm::vec2(std::numeric_limits<float>::max()) : glm::vec2(half + roundingMargin)};
}

} // namespace shotglass
