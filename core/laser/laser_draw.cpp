#include "core/laser/laser_draw.h"

namespace shotglass {
namespace {

/// How a laser looks at its age, as shares of its full self.
struct LaserPhase {
    double width = 1;
    double heat = 1;
    double opacity = 1;
    double sourceFlare = 1;
    double endFlare = 1;
};

LaserPhase phaseOf(const Laser& laser, const LaserPath& path) {
    constexpr double warningPixels = 2;
    constexpr double openingTicks = 5;
    constexpr double settlingTicks = 14;
    if (!laser.isStraight())
        return {.sourceFlare = 0, .endFlare = 0.55};
    const double thin = std::min(warningPixels / laser.width, 1.0);
    const int burning = path.age - laser.warningTicks();
    if (burning < 0) {
        const double charge = (path.age + 1.0) / laser.warningTicks();
        // It blinks faster as its moment nears.
        const double blink = 0.82 + 0.18 * direction(charge * charge * 30 * laser.warningTicks()).x;
        return {.width = thin,
                .heat = 0.52 + 0.1 * charge,
                .opacity = std::min(0.25 + path.age / 8.0, 1.0) * blink,
                .sourceFlare = 0.15 + 0.5 * charge * charge,
                .endFlare = 0};
    }
    const double open = glm::smoothstep(0.0, openingTicks, burning + 1.0);
    const double kick = 1 - glm::smoothstep(openingTicks, settlingTicks, 1.0 * burning);
    const double rest = saturate(path.left / (Laser::fadeTicks + 1.0));
    return {.width = glm::mix(thin, 1 + 0.3 * kick, open * rest * rest),
            .heat = 0.55 + 0.45 * rest,
            .opacity = std::min(3 * rest, 1.0),
            .sourceFlare = (0.78 + 0.22 * kick) * rest,
            .endFlare = (0.7 + 0.2 * kick) * open * rest};
}

void addCorners(std::vector<LaserDraw::Vertex>& vertices, const std::array<LaserDraw::Vertex, 4>& corners) {
    for (const int corner : {0, 1, 2, 2, 1, 3})
        vertices.push_back(corners[corner]);
}

void addLaserFlare(LaserDraw& batch, Vec2 at, double radius, glm::vec4 look) {
    if (radius <= 0)
        return;
    const auto corner = [&](double x, double y) {
        return LaserDraw::Vertex{at, Vec2(x, y) * radius, {x, y, 0, -1}, look};
    };
    addCorners(batch.vertices, {corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)});
    batch.pixels += 4 * radius * radius;
}

/// The direction across a path at a node, lengthened at a bend so that the width holds.
Vec2 acrossAt(const std::vector<LaserPath::Node>& nodes, std::size_t i) {
    const Vec2 in = i == 0 ? Vec2(0) : unitOr(nodes[i].at - nodes[i - 1].at, Vec2(0));
    const Vec2 out = i + 1 == nodes.size() ? in : unitOr(nodes[i + 1].at - nodes[i].at, in);
    const Vec2 along = unitOr(in + out, out);
    return perpendicular(along) / std::max(glm::dot(along, out), 0.5);
}

} // namespace

void LaserDraw::add(const LaserPath& path) {
    const std::vector<LaserPath::Node>& nodes = path.nodes;
    if (nodes.size() < 2 || (laser->isStraight() && path.left <= 0))
        return;
    const LaserPhase phase = phaseOf(*laser, path);
    const glm::vec4 look((laser->hue + path.hue) / 60, phase.heat, phase.opacity, toSeconds(path.age));
    const double half = laser->width / 2 * phase.width;

    double length = 0;
    for (std::size_t i = 1; i < nodes.size(); ++i)
        length += glm::distance(nodes[i - 1].at, nodes[i].at);
    double along = 0;
    std::array<Vertex, 4> corners{};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const double step = i == 0 ? 0 : glm::distance(nodes[i - 1].at, nodes[i].at);
        along += step;
        // The glow stays wide where the core narrows.
        const double reach = half * std::max(std::abs(nodes[i].width), 1.0) * glowReach + 1;
        const Vec2 across = acrossAt(nodes, i) * reach;
        const double left = std::max(length - along, 0.0);
        corners = {corners[2], corners[3],
                   Vertex{nodes[i].at - across, {}, {along, -reach, half * nodes[i].width, left}, look},
                   Vertex{nodes[i].at + across, {}, {along, reach, half * nodes[i].width, left}, look}};
        if (step > 0)
            addCorners(vertices, corners);
        pixels += 2 * reach * step;
    }

    const double flareRadius = laser->width * flareReach * laser->flare;
    const glm::vec4 flareLook(look.x, std::max(look.y, 0.85F), path.age < laser->warningTicks() ? 1 : look.z, look.w);
    addLaserFlare(*this, nodes.front().at, flareRadius * phase.sourceFlare, flareLook);
    if (path.lands)
        addLaserFlare(*this, nodes.back().at, flareRadius * phase.endFlare, flareLook + glm::vec4(0, 0, 0, 7));
}

} // namespace shotglass
