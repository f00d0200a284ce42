#include "core/flight/optics.h"

#include <algorithm>

namespace shotglass {

std::optional<Crossing> crossLens(const PlacedLens& lens, Vec2 from, Vec2 heading, double reach, double tolerance) {
    constexpr double grazing = 0.001;
    // Most lenses are far off. This test says so without the branch on the side, which cannot be predicted.
    if (std::abs(glm::dot(lens.at - from, lens.axis)) > reach + tolerance)
        return std::nullopt;
    const Vec2 axis = glm::dot(heading, lens.axis) < 0 ? -lens.axis : lens.axis;
    const double forward = glm::dot(heading, axis);
    const double gap = glm::dot(lens.at - from, axis);
    if (forward < grazing || gap < -tolerance * forward || gap > reach * forward)
        return std::nullopt;
    const Vec2 point = from + heading * (gap / forward);
    const Vec2 across = perpendicular(axis);
    const double height = glm::dot(point - lens.at, across);
    if (std::abs(height) > lens.aperture / 2 + 1e-9)
        return std::nullopt;
    const double slopeIn = glm::dot(heading, across) / forward;
    const double slopeOut = slopeIn - (lens.focal == 0 ? 0 : height / lens.focal);
    return Crossing{.lens = 0,
                    .distance = gap / forward,
                    .point = point,
                    .height = height,
                    .slopeIn = slopeIn,
                    .slopeOut = slopeOut,
                    .heading = glm::normalize(axis + across * slopeOut)};
}

std::optional<Crossing> LensPassage::crossNext(std::span<const PlacedLens> lenses, double reach, double tolerance) {
    std::optional<Crossing> first;
    for (int i = 0; i < std::ssize(lenses) && crossed < mostCrossings; ++i) {
        const auto crossing = crossLens(lenses[i], at, heading, reach, tolerance);
        if (!crossing || (i <= touching && crossing->distance < tolerance))
            continue;
        if (first && crossing->distance > first->distance - tolerance)
            continue;
        first = crossing;
        first->lens = i;
    }
    if (first) {
        at = first->point;
        heading = first->heading;
        touching = first->lens;
        ++crossed;
    }
    return first;
}

TracedRay traceRay(std::span<const PlacedLens> lenses, Vec2 from, Vec2 heading) {
    TracedRay ray{.start = from, .heading = heading};
    LensPassage passage{.at = from, .heading = heading};
    constexpr double endlessReach = 1e12;
    constexpr double tolerance = 1e-6;
    while (const auto crossing = passage.crossNext(lenses, endlessReach, tolerance)) {
        ray.crossings.push_back(*crossing);
        ray.heading = crossing->heading;
        ray.damage = std::min(ray.damage * lenses[crossing->lens].gain, 1e300);
    }
    return ray;
}

GaussConstruction constructImage(const PlacedLens& lens, Vec2 object) {
    const Vec2 axis = glm::dot(lens.at - object, lens.axis) < 0 ? -lens.axis : lens.axis;
    const double distance = std::max(glm::dot(lens.at - object, axis), 0.01);
    GaussConstruction gauss{
        .axis = axis, .objectDistance = distance, .objectHeight = glm::dot(object - lens.at, perpendicular(axis))};
    if (std::abs(distance - lens.focal) > 0.001 * std::abs(lens.focal))
        gauss.imageDistance = distance * lens.focal / (distance - lens.focal);
    return gauss;
}

} // namespace shotglass
