#pragma once

#include "core/base/geometry.h"

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

namespace shotglass {

/// A point as a GPU keeps a vertex, in 256ths of a pixel.
inline Vec2 onSubpixels(Vec2 point) {
    return glm::floor(point * 256.0 + 0.5) / 256.0;
}

/// Finds where convex polygons cross rows of samples. Of two that share an edge, just one covers each sample on it.
class Scanlines {
public:
    /// Row k lies at (k + 0.5) / `rowsInPixel`.
    Scanlines(int rowCount, int rowsInPixel) : spans(rowCount), density(rowsInPixel) {}

    /// Calls `visit(row, left, right)` for each row that the polygon crosses.
    template <class Visit>
    void scan(std::span<const Vec2> corners, Visit visit) {
        const auto [highest, lowest] = std::ranges::minmax(corners, {}, [](Vec2 corner) { return corner.y; });
        const int first = firstRowBelow(highest.y);
        const int end = firstRowBelow(lowest.y);
        std::fill(spans.begin() + first, spans.begin() + end, Span{});
        for (std::size_t i = 0; i < corners.size() && first < end; ++i)
            crossEdge(corners[i], corners[i + 1 == corners.size() ? 0 : i + 1]);
        for (int row = first; row < end; ++row)
            visit(row, spans[row].left, spans[row].right);
    }

    /// The first column whose sample, so far into it, is not left of `x`.
    static int firstColumnFrom(double x, double sampleAt, int width) {
        const double clamped = std::clamp(x - sampleAt, 0.0, 1.0 * width);
        const int whole = static_cast<int>(clamped);
        return whole + (whole < clamped ? 1 : 0);
    }

private:
    struct Span {
        double left = std::numeric_limits<double>::max();
        double right = std::numeric_limits<double>::lowest();
    };

    int firstRowBelow(double y) const {
        return static_cast<int>(std::clamp(y * density + 0.5, 0.0, static_cast<double>(spans.size())));
    }

    void crossEdge(Vec2 from, Vec2 to) {
        // Always downwards, so that both polygons get the same numbers.
        if (from.y > to.y)
            std::swap(from, to);
        const int end = firstRowBelow(to.y);
        const int first = firstRowBelow(from.y);
        const double slope = first < end ? (to.x - from.x) / (to.y - from.y) : 0;
        const double rowHeight = 1.0 / density;
        for (int row = first; row < end; ++row) {
            const double x = from.x + ((row + 0.5) * rowHeight - from.y) * slope;
            spans[row] = {std::min(spans[row].left, x), std::max(spans[row].right, x)};
        }
    }

    std::vector<Span> spans;
    int density;
};

} // namespace shotglass
