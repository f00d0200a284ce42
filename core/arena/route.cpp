#include "core/arena/route.h"

#include <algorithm>

namespace shotglass {

Route::Route(const std::vector<Vec2>& through, bool closed) : points{through.front()}, distances{0}, isClosed(closed) {
    constexpr int piecesBetweenPoints = 12;
    const int count = static_cast<int>(through.size());
    const auto point = [&](int i) { return through[closed ? wrap(i, count) : std::clamp(i, 0, count - 1)]; };
    for (int i = 0; i < (closed ? count : count - 1); ++i) {
        // Catmull and Rom's curve, in Bézier's form.
        const Vec2 leaving = point(i) + (point(i + 1) - point(i - 1)) / 6.0;
        const Vec2 arriving = point(i + 1) - (point(i + 2) - point(i)) / 6.0;
        for (int piece = 1; piece <= piecesBetweenPoints; ++piece) {
            const Vec2 next = bezier({point(i), leaving, arriving, point(i + 1)}, 1.0 * piece / piecesBetweenPoints);
            distances.push_back(distances.back() + glm::distance(points.back(), next));
            points.push_back(next);
        }
    }
}

Vec2 Route::at(double distance) const {
    constexpr double noLength = 1e-6;
    if (length() < noLength)
        return points.front();
    const double along = isClosed ? std::fmod(distance, length()) : distance;
    // An edit may put a wave's start after the present, while it flies.
    if (along < 0)
        return points.front();
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(distances, along) - distances.begin());
    if (after == points.size())
        return points.back();
    return glm::mix(points[after - 1], points[after],
                    (along - distances[after - 1]) / (distances[after] - distances[after - 1]));
}

} // namespace shotglass
