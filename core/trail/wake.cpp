#include "core/trail/wake.h"

#include "core/base/random.h"

#include <algorithm>

namespace shotglass {
namespace {

/// Keeps rounding from moving a birth or a death that falls exactly on a tick.
constexpr double slack = 1e-9;

bool goesRound(const TrailPath& path) {
    return path.loop && Wake::lapSeconds(path) * path.speed >= 1;
}

/// A ribbon's tail ends between two nodes, so it needs one that is too old.
double keptSeconds(const Trail& trail) {
    return trail.lifetime() + (trail.isRibbon() ? 0.2 : 0);
}

Vec2 inDisc(Random& random) {
    const Vec2 along = direction(360 * random.unit());
    return along * std::sqrt(random.unit());
}

} // namespace

double Wake::lapSeconds(const TrailPath& path) {
    double length = path.loop ? glm::distance(path.points.back(), path.points.front()) : 0;
    for (std::size_t i = 1; i < path.points.size(); ++i)
        length += glm::distance(path.points[i - 1], path.points[i]);
    return path.speed > slack ? length / path.speed : 0;
}

bool Wake::isPastEnd(const TrailPath& path, double seconds) {
    return !goesRound(path) && seconds >= lapSeconds(path);
}

void Wake::setScroll(Vec2 groundVelocity) {
    groundAtZero += (scroll - groundVelocity) * now;
    scroll = groundVelocity;
}

Wake Wake::alongPath(const Trail& trail, double seconds, std::optional<Vec2> groundVelocity) {
    const std::vector<Vec2>& points = trail.path.points;
    const double keepFrom = seconds - keptSeconds(trail);
    const bool round = goesRound(trail.path);
    Wake wake(points.front(), 0, groundVelocity.value_or(trail.scroll));
    for (std::size_t next = 1; trail.path.speed > slack && (round || next < points.size()); ++next) {
        const Vec2 goal = points[next % points.size()];
        const double takes = glm::distance(wake.at, goal) / trail.path.speed;
        if (wake.now + takes > seconds) {
            wake.heading = unitOr(goal - wake.at, wake.heading);
            wake.travel(trail, glm::mix(wake.at, goal, saturate((seconds - wake.now) / takes)), seconds, keepFrom);
            return wake;
        }
        wake.travel(trail, goal, wake.now + takes, keepFrom);
        if (next == points.size()) {
            // Every lap is like the first, so those whose particles are all gone can be skipped.
            const double laps = std::max(1.0, std::floor(keepFrom / wake.now));
            wake.travelled *= laps;
            wake.now *= laps;
        }
    }
    wake.travel(trail, wake.at, seconds, keepFrom);
    return wake;
}

void Wake::moveTo(const Trail& trail, Vec2 position, double seconds) {
    const double keepFrom = seconds - keptSeconds(trail);
    travel(trail, position, seconds, keepFrom);
    while (!births.empty() && births.front().time <= keepFrom + slack)
        births.pop_front();
}

void Wake::jumpTo(Vec2 position) {
    hasJumped = hasJumped || (started && position != at);
    at = position;
}

void Wake::fadeTo(const Trail& trail, double seconds) {
    // An emitter that rests on the ground leaves nothing.
    moveTo(trail, at + scroll * (seconds - now), seconds);
    stamped = false;
}

void Wake::draw(const std::shared_ptr<const Trail>& trail, const Box& visible, DrawList& list, double lift,
                double secondsBack) const {
    if (trail->isRibbon()) {
        RibbonDraw ribbons{.trail = trail, .lift = lift};
        addRibbon(ribbons, 0, secondsBack);
        return drawRibbons(std::move(ribbons), list);
    }
    TrailDraw painted = output(trail, visible);
    painted.lift = lift;
    drawTrail(std::move(painted), list);
}

void Wake::travel(const Trail& trail, Vec2 position, double seconds, double keepFrom) {
    const Vec2 from = at - groundAt(now);
    const Vec2 step = position - groundAt(seconds) - from;
    const double length = glm::length(step);
    const double spacing = trail.spacing();
    if (!started && now > keepFrom + slack)
        births.push_back({from, now, 0});
    started = true;

    if (length > slack && seconds > keepFrom) {
        const double expired = seconds > now ? saturate((keepFrom - now) / (seconds - now)) : 0;
        const double first = std::max(std::floor((travelled + slack) / spacing) + 1,
                                      std::floor((travelled + expired * length) / spacing));
        const double last = std::floor((travelled + length + slack) / spacing);
        for (auto number = static_cast<std::int64_t>(first); number <= last && births.size() < limits::liveObjects;
             ++number) {
            const double share = saturate((number * spacing - travelled) / length);
            const double time = glm::mix(now, seconds, share);
            if (time > keepFrom + slack)
                births.push_back(
                    {from + step * share, time, static_cast<std::uint32_t>(number), std::exchange(hasJumped, false)});
        }
    }
    // After a jump, a ribbon has no head until it has a node there.
    if (length > slack && !hasJumped) {
        lastMove = {from + step, step, seconds - now};
        movedAt = seconds;
    }
    heading = unitOr(step, heading);
    travelled += length;
    at = position;
    now = seconds;
}

std::vector<Wake::Particle> Wake::particles(const Trail& trail) const {
    // The area under a soft disc's cross-section, as a share of its width.
    constexpr double crossSection = 8.0 / 15;
    const TrailEmitter& emitter = trail.emitter;
    const double weight = emitter.intensity * std::min(1.0, emitter.spacing / (crossSection * emitter.size));
    const double agedTo =
        trail.finish.fps > 0 ? Finishing{.fps = trail.finish.fps}.held(now * ticksPerSecond) * tickSeconds : now;
    std::vector<Particle> live;
    live.reserve(births.size());
    for (const Birth& birth : births) {
        const double age = std::max(0.0, agedTo - birth.time);
        const double life = age / emitter.lifetime;
        Random random(trail.seed, birth.number);
        const double size =
            emitter.size * (1 + random.within(emitter.sizeVariation)) * curveAt(emitter.sizeCurve, life);
        Vec2 position = birth.onGround + groundAt(now);
        if (emitter.jitter > 0 || emitter.drift > 0) {
            position += inDisc(random) * emitter.jitter;
            position += inDisc(random) * (emitter.drift * age);
        }
        live.push_back(
            {.position = position, .age = age, .size = size, .weight = weight * curveAt(emitter.opacityCurve, life)});
    }
    return live;
}

} // namespace shotglass
