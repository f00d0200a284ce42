#include "core/lens/optics.h"

#include "core/preset/declare.h"

namespace shotglass {

const Fields& ThinLens::fields() {
    static const Fields all{
        field("at", &ThinLens::at, "The centre.", pointRange),
        field("angle", &ThinLens::angle, "The direction of the optical axis.", angleRange),
        field("focal", &ThinLens::focal, "From the centre to F. Negative diverges; 0 is refused.",
              {.min = -1e6, .max = 1e6, .unit = "px", .slider = 400}),
        field("aperture", &ThinLens::aperture, "The length of the lens.",
              {.min = 0.01, .max = 1e6, .unit = "px", .slider = 400}),
        field("gain", &ThinLens::gain, "Multiplies the damage of what passes.",
              {.min = 0, .max = 1000, .unit = "×", .slider = 4}),
    };
    return all;
}

void ThinLens::validate(Report& report) const {
    if (std::abs(focal) < 1e-6)
        report.error("/focal", "may not be 0; use a positive length to converge, a negative one to diverge");
}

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
    return Crossing{0, gap / forward, point, height, slopeIn, slopeOut, glm::normalize(axis + across * slopeOut)};
}

std::optional<Crossing> firstCrossing(std::span<const PlacedLens> lenses, Vec2 from, Vec2 heading, double reach,
                                      int touching, double tolerance) {
    std::optional<Crossing> first;
    for (int i = 0; i < std::ssize(lenses); ++i) {
        const auto crossing = crossLens(lenses[i], from, heading, reach, tolerance);
        if (!crossing || (i <= touching && crossing->distance < tolerance))
            continue;
        if (first && crossing->distance > first->distance - tolerance)
            continue;
        first = crossing;
        first->lens = i;
    }
    return first;
}

TracedRay traceRay(std::span<const PlacedLens> lenses, Vec2 from, Vec2 heading) {
    TracedRay ray{.start = from, .heading = heading};
    int touching = -1;
    while (ray.crossings.size() < mostCrossings) {
        const auto crossing = firstCrossing(lenses, from, ray.heading, 1e12, touching, 1e-6);
        if (!crossing)
            break;
        ray.crossings.push_back(*crossing);
        ray.heading = crossing->heading;
        ray.damage = std::min(ray.damage * lenses[crossing->lens].gain, 1e300);
        from = crossing->point;
        touching = crossing->lens;
    }
    return ray;
}

Imaging imageOf(const PlacedLens& lens, Vec2 object) {
    const Vec2 axis = glm::dot(lens.at - object, lens.axis) < 0 ? -lens.axis : lens.axis;
    const double distance = std::max(glm::dot(lens.at - object, axis), 0.01);
    Imaging imaging{axis, distance, glm::dot(object - lens.at, perpendicular(axis))};
    if (std::abs(distance - lens.focal) > 0.001 * std::abs(lens.focal))
        imaging.imageDistance = distance * lens.focal / (distance - lens.focal);
    return imaging;
}

} // namespace shotglass
