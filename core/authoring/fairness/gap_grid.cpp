#include "core/authoring/fairness/gap_grid.h"

namespace shotglass {
namespace {

/// One row of the distance from a line, in cells. Without branches, so that it is vectorised.
void lowerRow(GapGrid::Level* __restrict levels, int count, glm::vec2 first, glm::vec2 line, glm::vec2 inverse,
              float levelsPerCell, float levelOnLine) {
    for (int i = 0; i < count; ++i) {
        const float x = first.x + static_cast<float>(i);
        const float along = std::min(std::max(x * inverse.x + first.y * inverse.y, 0.0F), 1.0F);
        const float awayX = x - along * line.x;
        const float awayY = first.y - along * line.y;
        const float level = std::sqrt(awayX * awayX + awayY * awayY) * levelsPerCell + levelOnLine;
        levels[i] = static_cast<GapGrid::Level>(std::min<int>(levels[i], static_cast<int>(std::max(level, 1.0F))));
    }
}

} // namespace

GapGrid::GapGrid(const Box& area, Vec2 anchor, double cellSize, double widestGap)
    : cell(cellSize), widest(widestGap), lowest(-widestGap / 4), unit((widest - lowest) / 255) {
    constexpr double rounding = 1e-6;
    const Vec2 before = glm::floor(glm::max(anchor - area.low, 0.0) / cell + rounding) + double{border};
    const Vec2 after = glm::floor(glm::max(area.high - anchor, 0.0) / cell + rounding) + double{border};
    corner = anchor - before * cell;
    size = before + after + 1.0;
}

int GapGrid::indexOf(Vec2 point) const {
    const Int2 place = glm::clamp(Int2(glm::round((point - corner) / cell)), Int2(border), size - border - 1);
    return place.y * size.x + place.x;
}

GapGrid::Level GapGrid::levelOf(double gap) const {
    return static_cast<Level>(std::clamp((gap - lowest) / unit, 0.0, 255.0));
}

GapGrid::Frame GapGrid::open(const std::vector<Box>& walls) const {
    Frame frame(cells(), 0);
    const auto fill = [&](Int2 first, Int2 last, Level level) {
        for (int y = first.y; y <= last.y && first.x <= last.x; ++y)
            std::fill_n(&frame[y * size.x + first.x], last.x - first.x + 1, level);
    };
    fill(Int2(border), size - border - 1, 255);
    for (const Box& wall : walls)
        fill(glm::max(Int2(glm::floor((wall.low - corner) / cell)) + 1, 0),
             glm::min(Int2(glm::ceil((wall.high - corner) / cell)) - 1, size - 1), 0);
    return frame;
}

void GapGrid::lower(Frame& frame, const Hazard& hazard) const {
    // In pieces, since the box around a whole diagonal is mostly far from it.
    const double radius = std::max(hazard.fromRadius, hazard.toRadius);
    const double reach = widest + radius;
    const int pieces = static_cast<int>(std::clamp(glm::distance(hazard.from, hazard.to) / (2 * reach), 1.0, 256.0));
    for (int i = 0; i < pieces; ++i)
        lowerAlong(frame, glm::mix(hazard.from, hazard.to, 1.0 * i / pieces),
                   glm::mix(hazard.from, hazard.to, (i + 1.0) / pieces), radius);
}

void GapGrid::lowerAlong(Frame& frame, Vec2 from, Vec2 to, double radius) const {
    const Box box = Box{from, from}.including(to).grown(widest + radius);
    const Int2 first = glm::clamp(glm::ceil((box.low - corner) / cell), Vec2(0), Vec2(size));
    const Int2 end = glm::clamp(glm::floor((box.high - corner) / cell) + 1.0, Vec2(0), Vec2(size));
    const Vec2 start = (from - corner) / cell;
    const Vec2 line = (to - from) / cell;
    const Vec2 inverse = line / std::max(glm::dot(line, line), 1e-9);
    for (int y = first.y; y < end.y && first.x < end.x; ++y)
        lowerRow(&frame[y * size.x + first.x], end.x - first.x, Vec2(first.x, y) - start, line, inverse,
                 static_cast<float>(cell / unit), static_cast<float>((-radius - lowest) / unit));
}

} // namespace shotglass
