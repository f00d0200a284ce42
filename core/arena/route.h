#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace shotglass {

/// A smooth way through some points, which is travelled at an even speed.
class Route {
public:
    /// A closed one comes round to its first point again. There must be a point.
    Route(const std::vector<Vec2>& through, bool closed);

    double length() const { return distances.back(); }
    /// Past the end of an open one, it stays there.
    Vec2 at(double distance) const;

    std::vector<Vec2> points; ///< Close enough to be joined by straight lines.

private:
    std::vector<double> distances;
    bool isClosed;
};

} // namespace shotglass
