#include "core/flight/laser_field.h"

#include "core/base/problem.h"
#include "core/laser/laser_draw.h"

namespace shotglass {
namespace {

/// A beam that lenses spread is no wider than so many times itself.
constexpr double widestSpread = 8;

const Laser* laserOf(const std::vector<BulletStyle>& styles, int style) {
    return style < std::ssize(styles) ? styles[style].laser.get() : nullptr;
}

Impact hitBy(const LaserPath& path, const BulletStyle& style, int target, Vec2 point, Vec2 heading) {
    return {.target = target,
            .point = point,
            .heading = heading,
            .damage = style.laser->damage,
            .hostile = style.hostile,
            .style = static_cast<std::uint16_t>(path.style),
            .hue = BulletDraw::hueCode(path.hue)};
}

/// The part of a laser between two nodes.
struct LaserStretch {
    LaserPath::Node from;
    LaserPath::Node to;

    Vec2 step() const { return to.at - from.at; }
    LaserPath::Node at(double fraction) const {
        return {from.at + step() * fraction, glm::mix(from.width, to.width, fraction)};
    }
    /// The fraction at which it first touches a body.
    std::optional<double> touches(const Obstacles::Target& target, double hitRadius) const {
        const double nearest = nearestFraction(from.at, step(), target.at);
        return target.enteredBy(from.at, step(), hitRadius * std::abs(at(nearest).width));
    }
};

/// Follows a beam's middle and its edge as two rays, through lenses and up to what stops it.
class BeamTracer {
public:
    BeamTracer(const BulletField::Shot& beam, const Obstacles& around, int tick)
        : obstacles(around), style(around.styles[beam.style]),
          laser(*style.laser), middle{.at = beam.position, .heading = beam.heading},
          edgeHeading(beam.heading), path{.nodes = {{beam.position}},
                                          .style = beam.style,
                                          .hue = beam.hue,
                                          .age = tick - beam.born,
                                          .left = beam.expires - tick} {}

    LaserPath traced(std::vector<Impact>& impacts) {
        constexpr double tolerance = 1e-6;
        for (double left = laser.length;;) {
            const Vec2 heading = middle.heading;
            const double clear = clearDistance(left);
            const std::optional<Crossing> crossing = middle.crossNext(obstacles.lenses, clear, tolerance);
            const double distance = crossing ? std::max(crossing->distance, 0.0) : clear;
            const LaserPath::Node from = path.nodes.back();
            const double spreading = cross(heading, edgeHeading) / std::max(glm::dot(heading, edgeHeading), 0.01);
            const double width = from.width + spreading * distance / (laser.width / 2);
            if (endsOnBody({from, {from.at + heading * distance, glm::clamp(width, -widestSpread, widestSpread)}},
                           impacts))
                return path;
            if (!crossing) {
                path.lands = path.lands && clear < left;
                return path;
            }
            bendEdge(*crossing, heading);
            left -= distance;
        }
    }

private:
    /// Up to a wall, or to where it leaves the bounds. It notes whether that is something to land on.
    double clearDistance(double most) {
        const Vec2 step = middle.heading * most;
        double clear = 1 - entersBox(middle.at + step, -step, obstacles.bounds).value_or(1);
        path.lands = obstacles.fenced;
        const auto stopAt = [&](std::optional<double> met) {
            if (met && *met < clear) {
                clear = *met;
                path.lands = true;
            }
        };
        for (const Box& wall : obstacles.walls)
            stopAt(entersBox(middle.at, step, wall));
        for (const Obstacles::Target& target : obstacles.targets)
            if (target.isWall)
                stopAt(target.enteredBy(middle.at, step, 0));
        return clear * most;
    }

    /// Adds a stretch to the path, as far as the first body in it.
    bool endsOnBody(const LaserStretch& stretch, std::vector<Impact>& impacts) {
        const Obstacles::Target* first = nullptr;
        double fraction = 1;
        for (const Obstacles::Target& target : obstacles.targets) {
            if (!target.isHitBy(style) || !path.hurts(laser))
                continue;
            if (const auto met = stretch.touches(target, laser.hitWidth / 2); met && *met <= fraction) {
                first = &target;
                fraction = *met;
            }
        }
        if (!first) {
            path.nodes.push_back(stretch.to);
            return false;
        }
        // It is drawn up to the body itself, which its edge meets first.
        const double shown = first->enteredBy(stretch.from.at, stretch.step(), 0).value_or(fraction);
        path.nodes.push_back(stretch.at(shown));
        path.lands = true;
        impacts.push_back(hitBy(path, style, first->id, path.nodes.back().at, unitOr(stretch.step(), middle.heading)));
        impacts.back().damage *= boost;
        return true;
    }

    void bendEdge(const Crossing& crossing, Vec2 headingBefore) {
        constexpr double anyDistance = 1e12;
        // The whole beam follows its middle, even where its edge passes the rim.
        PlacedLens lens = obstacles.lenses[crossing.lens];
        lens.aperture = anyDistance;
        const Vec2 edge = crossing.point + perpendicular(headingBefore) * (path.nodes.back().width * laser.width / 2);
        const std::optional<Crossing> bent = crossLens(lens, edge, edgeHeading, anyDistance, anyDistance);
        edgeHeading = bent ? bent->heading : crossing.heading;
        if (!style.hostile)
            boost = std::min(boost * lens.gain, 1e30);
    }

    const Obstacles& obstacles;
    const BulletStyle& style;
    const Laser& laser;
    LensPassage middle;
    Vec2 edgeHeading;
    LaserPath path;
    double boost = 1;
};

/// A ribbon passes through bodies, and hits each once in a tick.
void hitAlong(const LaserPath& path, const BulletStyle& style, std::span<const Obstacles::Target> targets,
              std::vector<Impact>& impacts) {
    for (const Obstacles::Target& target : targets)
        for (std::size_t i = 1; i < path.nodes.size() && target.isHitBy(style); ++i) {
            const LaserStretch stretch{path.nodes[i - 1], path.nodes[i]};
            const std::optional<double> met = stretch.touches(target, style.laser->hitWidth / 2);
            if (!met)
                continue;
            impacts.push_back(hitBy(path, style, target.id, stretch.at(*met).at, unitOr(stretch.step(), {1, 0})));
            break;
        }
}

} // namespace

void LaserField::follow(std::span<const BulletField::Shot> beams, const BulletField& bullets,
                        const Obstacles& obstacles, int tick, std::vector<Impact>& impacts) {
    laid.clear();
    addBeams(beams, obstacles, tick, impacts);

    std::erase_if(ribbons, [&](const auto& entry) {
        const Laser* laser = laserOf(obstacles.styles, entry.second.style);
        return !laser || tick - entry.second.seenAt >= laser->trailTicks();
    });
    extendRibbons(bullets, obstacles.styles, tick);
    for (const auto& [serial, ribbon] : ribbons) {
        LaserPath& path = laid.emplace_back(
            LaserPath::behind(*obstacles.styles[ribbon.style].laser, ribbon.way, tick - ribbon.seenAt));
        path.style = ribbon.style;
        path.hue = ribbon.hue;
        path.age = tick - ribbon.born;
        hitAlong(path, obstacles.styles[path.style], obstacles.targets, impacts);
    }
}

void LaserField::addBeams(std::span<const BulletField::Shot> beams, const Obstacles& obstacles, int tick,
                          std::vector<Impact>& impacts) {
    for (const BulletField::Shot& beam : beams)
        if (laserOf(obstacles.styles, beam.style))
            laid.push_back(BeamTracer(beam, obstacles, tick).traced(impacts));
}

void LaserField::startRibbons(const BulletField& bullets, std::size_t first, const std::vector<BulletStyle>& styles,
                              int tick) {
    for (std::size_t i = first; i < bullets.size(); ++i)
        if (const BulletField::Detail& detail = bullets.detail(i); laserOf(styles, detail.style))
            ribbons[bullets.record(i).serial] = {.way = {bullets.position(i)},
                                                 .born = tick,
                                                 .seenAt = tick,
                                                 .style = detail.style,
                                                 .hue = detail.hue * (360.0 / 65536)};
}

std::vector<Impact> LaserField::touching(const Obstacles::Target& target,
                                         const std::vector<BulletStyle>& styles) const {
    std::vector<Impact> impacts;
    for (const LaserPath& path : laid)
        if (const Laser* laser = laserOf(styles, path.style); laser && path.hurts(*laser))
            hitAlong(path, styles[path.style], {&target, 1}, impacts);
    return impacts;
}

void LaserField::extendRibbons(const BulletField& bullets, const std::vector<BulletStyle>& styles, int tick) {
    if (std::ranges::none_of(styles, [](const BulletStyle& style) { return style.laser != nullptr; }))
        return;
    for (std::size_t i = 0; i < bullets.size(); ++i) {
        const BulletField::Detail& detail = bullets.detail(i);
        const Laser* laser = laserOf(styles, detail.style);
        if (!laser)
            continue;
        const Ribbon fresh{.born = tick, .hue = detail.hue * (360.0 / 65536)};
        Ribbon& ribbon = ribbons.try_emplace(bullets.record(i).serial, fresh).first->second;
        if (ribbons.size() > limits::lasers)
            throw Error("past the limit of 2,000 lasers at once");
        // More than is shown, so that the tail does not narrow as it does at the source.
        if (std::ssize(ribbon.way) > 2 * laser->trailTicks() + LaserPath::sourceTicks)
            ribbon.way.erase(ribbon.way.begin(), ribbon.way.begin() + laser->trailTicks());
        ribbon.way.push_back(bullets.position(i));
        ribbon.seenAt = tick;
        ribbon.style = detail.style;
    }
}

void LaserField::digest(Digest& into) const {
    for (const LaserPath& path : laid) {
        for (const int number : {path.style, path.age, path.left})
            into.add(number);
        for (const LaserPath::Node& node : path.nodes)
            for (const double value : {node.at.x, node.at.y, node.width})
                into.add(value);
    }
}

void LaserField::draw(const std::vector<BulletStyle>& styles, DrawList& list) const {
    std::map<int, LaserDraw> batches;
    for (const LaserPath& path : laid)
        if (laserOf(styles, path.style))
            batches.try_emplace(path.style, LaserDraw{styles[path.style].laser}).first->second.add(path);
    for (auto& [style, batch] : batches)
        drawLasers(std::move(batch), list);
}

} // namespace shotglass
