#include "core/lens/diagram.h"

#include "core/base/text.h"

namespace shotglass {
namespace {

constexpr Color glassColor = Color::hex(0xcfeaff);
constexpr Color guideColor = Color::hex(0x8a96b0, 130);
constexpr Color objectColor = Color::hex(0xffd166);
constexpr Color imageColor = Color::hex(0xff7eb6);

/// Where a ray from inside `box` leaves it.
Vec2 exitPoint(const Box& box, Vec2 from, Vec2 heading) {
    double reach = glm::length(box.size());
    for (int axis = 0; axis < 2; ++axis)
        if (heading[axis] != 0) {
            const double edge = heading[axis] > 0 ? box.high[axis] : box.low[axis];
            reach = std::min(reach, (edge - from[axis]) / heading[axis]);
        }
    return from + heading * std::max(reach, 0.0);
}

void addArrow(Diagram& diagram, Vec2 foot, Vec2 tip, Color color, bool dashed) {
    const Vec2 back = unitOr(foot - tip, {0, 1}) * std::min(10.0, glm::distance(foot, tip));
    diagram.lines.push_back({foot, tip, 2.5, color, dashed});
    for (const double side : {-0.5, 0.5})
        diagram.lines.push_back({tip, tip + back + perpendicular(back) * side, 2.5, color});
}

void addLens(Diagram& diagram, const PlacedLens& lens, bool withTwiceFocal) {
    diagram.lines.push_back(
        {.from = lens.rim(-1), .to = lens.rim(1), .width = 1, .color = glassColor.faded(0.35), .glows = true});
    const std::vector<Vec2> outline = glassOutline(lens);
    for (std::size_t i = 0; i < outline.size(); ++i)
        diagram.lines.push_back({outline[i], outline[(i + 1) % outline.size()], 1.5, glassColor});
    const Vec2 focus = lens.axis * lens.focal;
    if (withTwiceFocal)
        diagram.lines.push_back({exitPoint(diagram.bounds, lens.at, -lens.axis),
                                 exitPoint(diagram.bounds, lens.at, lens.axis), 1, guideColor});
    else
        diagram.lines.push_back(
            {.from = lens.at - focus, .to = lens.at + focus, .width = 1, .color = guideColor, .dashed = true});
    for (const double multiple : {-2, -1, 1, 2}) {
        if (std::abs(multiple) == 2 && !withTwiceFocal)
            continue;
        const Vec2 mark = lens.at + focus * multiple;
        diagram.lines.push_back({mark, mark, 5, glassColor});
        diagram.labels.push_back({mark + Vec2(0, 16), std::abs(multiple) == 2 ? "2F" : "F"});
    }
}

Vec2 imageTip(const PlacedLens& lens, const GaussConstruction& gauss) {
    return lens.at + gauss.axis * gauss.imageDistance.value_or(0) +
           perpendicular(gauss.axis) * (gauss.objectHeight * gauss.magnification());
}

/// A principal ray as it leaves the lens, which it has met at a height.
TracedRay principalRay(const PlacedLens& lens, const GaussConstruction& gauss, double height,
                       std::span<const PlacedLens> behind) {
    const Vec2 across = perpendicular(gauss.axis);
    const double slope = (height - gauss.objectHeight) / gauss.objectDistance - height / lens.focal;
    return traceRay(behind, lens.at + across * height, glm::normalize(gauss.axis + across * slope));
}

Vec2 lastPointOf(const TracedRay& ray) {
    return ray.crossings.empty() ? ray.start : ray.crossings.back().point;
}

/// The lenses that light meets after the imager. As in any construction, each reaches as far as a ray needs.
std::vector<PlacedLens> lensesBehind(const Lens& lens, const std::vector<PlacedLens>& placed,
                                     const PlacedLens& imager) {
    std::vector<PlacedLens> behind;
    const Vec2 onwards = constructImage(imager, lens.object.at).axis;
    for (PlacedLens each : placed) {
        each.aperture = 4 * limits::coordinate;
        if (lens.object.throughAll && glm::dot(each.at - imager.at, onwards) > 0)
            behind.push_back(each);
    }
    return behind;
}

struct FinalImage {
    Vec2 foot;
    Vec2 tip;
    bool isReal;
    double magnification;
};

/// Where two rays from the object's tip meet after the last lens. Nothing if there is no such lens, or they never meet.
std::optional<FinalImage> finalImage(const PlacedLens& lens, Vec2 object, std::span<const PlacedLens> behind) {
    const GaussConstruction gauss = constructImage(lens, object);
    const TracedRay central = principalRay(lens, gauss, 0, behind);
    const TracedRay parallel = principalRay(lens, gauss, gauss.objectHeight, behind);
    const double converging = cross(central.heading, parallel.heading);
    if (central.crossings.empty() || std::abs(converging) < 1e-9)
        return std::nullopt;
    const double distance = cross(lastPointOf(parallel) - lastPointOf(central), parallel.heading) / converging;
    const Vec2 tip = lastPointOf(central) + central.heading * distance;
    const Vec2 across = perpendicular(gauss.axis);
    const double height = glm::dot(tip - behind[central.crossings.back().lens].at, across);
    return FinalImage{tip - across * height, tip, distance > 0, height / gauss.objectHeight};
}

void addConstruction(Diagram& diagram, const PlacedLens& lens, Vec2 object, std::span<const PlacedLens> behind) {
    const GaussConstruction gauss = constructImage(lens, object);
    const Vec2 across = perpendicular(gauss.axis);
    const Vec2 image = imageTip(lens, gauss);
    const double v = gauss.imageDistance.value_or(0);

    // The principal rays, by the height at which they meet the lens: parallel, central, and through F.
    std::vector<double> heights{gauss.objectHeight, 0};
    if (gauss.imageDistance)
        heights.push_back(gauss.objectHeight * gauss.magnification());
    for (const double height : heights) {
        const Vec2 crossing = lens.at + across * height;
        const TracedRay ray = principalRay(lens, gauss, height, behind);
        std::vector<Vec2> corners{object, crossing};
        for (const Crossing& further : ray.crossings)
            corners.push_back(further.point);
        corners.push_back(exitPoint(diagram.bounds, corners.back(), ray.heading));
        for (std::size_t i = 1; i < corners.size(); ++i)
            diagram.lines.push_back({corners[i - 1], corners[i], 1.3, objectColor.faded(0.85)});
        if (v < 0)
            diagram.lines.push_back(
                {.from = crossing, .to = image, .width = 1.3, .color = imageColor.faded(0.7), .dashed = true});
        if (std::abs(height) > lens.aperture / 2)
            diagram.lines.push_back(
                {.from = lens.rim(glm::sign(glm::dot(crossing - lens.at, perpendicular(lens.axis)))),
                 .to = crossing,
                 .width = 1,
                 .color = guideColor,
                 .dashed = true});
    }
    addArrow(diagram, lens.at - gauss.axis * gauss.objectDistance, object, objectColor, false);
    const std::string u = "u = " + numberText(gauss.objectDistance, 1);
    diagram.labels.push_back({object + Vec2(0, object.y < lens.at.y ? -18 : 18),
                              gauss.imageDistance ? u : u + ": at F, the image is at infinity"});
    if (const std::optional<FinalImage> last = finalImage(lens, object, behind)) {
        addArrow(diagram, last->foot, last->tip, imageColor, !last->isReal);
        diagram.labels.push_back(
            {diagram.bounds.grown(-20).nearest(last->tip + Vec2(0, last->tip.y < last->foot.y ? -18 : 18)),
             (last->isReal ? "through all: real, m = " : "through all: virtual, m = ") +
                 numberText(last->magnification, 2)});
        if (gauss.imageDistance)
            addArrow(diagram, lens.at + gauss.axis * v, image, imageColor.faded(0.4), true);
        return;
    }
    if (!gauss.imageDistance)
        return;
    addArrow(diagram, lens.at + gauss.axis * v, image, imageColor, v < 0);
    diagram.labels.push_back({diagram.bounds.grown(-20).nearest(image + Vec2(0, image.y < lens.at.y ? -18 : 18)),
                              (v < 0 ? "virtual, v = " : "real, v = ") + numberText(v, 1) +
                                  ", m = " + numberText(gauss.magnification(), 2)});
}

Box boundsOf(const Lens& lens, const std::vector<PlacedLens>& placed, const std::vector<TracedRay>& rays,
             const PlacedLens* imager) {
    constexpr double furthest = 1000;
    std::vector<Vec2> points;
    for (const PlacedLens& each : placed) {
        const Vec2 reach = each.axis * std::min(std::abs(each.focal) * (&each == imager ? 2 : 1), furthest);
        points.insert(points.end(), {each.rim(-1), each.rim(1), each.at - reach, each.at + reach});
    }
    for (const TracedRay& ray : rays)
        points.insert(points.end(), {ray.start, (ray.crossings.empty() ? ray.start : ray.crossings.back().point) +
                                                    ray.heading * 100.0});
    if (imager) {
        const Vec2 image = imageTip(*imager, constructImage(*imager, lens.object.at));
        points.insert(points.end(), {lens.object.at, Box::around(imager->at, Vec2(furthest)).nearest(image)});
        if (const auto last = finalImage(*imager, lens.object.at, lensesBehind(lens, placed, *imager)))
            points.push_back(Box::around(imager->at, Vec2(furthest)).nearest(last->tip));
    }
    Box box = points.empty() ? Box{} : Box{points[0], points[0]};
    for (const Vec2 point : points)
        box = box.including(point);
    return {glm::floor(box.low) - 40.0, glm::ceil(box.high) + 40.0};
}

} // namespace

std::vector<Vec2> glassOutline(const PlacedLens& lens) {
    constexpr int steps = 16;
    const double bulge = std::min(9.0, lens.aperture * 0.07);
    std::vector<Vec2> outline;
    for (const double face : {1, -1})
        for (int i = 0; i <= steps; ++i) {
            const double along = face * (2.0 * i / steps - 1);
            const double thickness = lens.focal > 0 ? 1 - along * along : 0.2 + 0.8 * along * along;
            outline.push_back(lens.rim(along) + lens.axis * (face * bulge * thickness));
        }
    return outline;
}

Diagram::Diagram(const Lens& lens) : rays(lens.traced()) {
    const std::vector<PlacedLens> placed = lens.placed();
    const PlacedLens* imager =
        lens.object.show && lens.object.lens < std::ssize(placed) ? &placed[lens.object.lens] : nullptr;
    bounds = boundsOf(lens, placed, rays, imager);
    for (const TracedRay& ray : rays) {
        Vec2 from = ray.start;
        double damage = 1;
        for (const Crossing& crossing : ray.crossings) {
            lines.push_back(
                {.from = from, .to = crossing.point, .width = 1.5, .color = lens.colors.color(damage), .glows = true});
            from = crossing.point;
            damage = std::min(damage * placed[crossing.lens].gain, 1e300);
        }
        lines.push_back({.from = from,
                         .to = exitPoint(bounds, from, ray.heading),
                         .width = 1.5,
                         .color = lens.colors.color(damage),
                         .glows = true});
    }
    for (const PlacedLens& each : placed)
        addLens(*this, each, &each == imager);
    if (imager)
        addConstruction(*this, *imager, lens.object.at, lensesBehind(lens, placed, *imager));
}

} // namespace shotglass
