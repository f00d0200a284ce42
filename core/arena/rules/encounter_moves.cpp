#include "core/arena/rules/encounter.h"

// How foes walk, fly and turn.
namespace shotglass {
namespace {

/// Eases towards `wanted`, no faster than `degreesPerSecond`.
Vec2 turnedTowards(Vec2 facing, Vec2 wanted, double degreesPerSecond) {
    const Vec2 most = direction(degreesPerSecond * tickSeconds);
    const Vec2 eased = unitOr(glm::mix(facing, wanted, 0.15), facing);
    if (glm::dot(facing, wanted) > 0 && glm::dot(facing, eased) >= most.x)
        return eased;
    return glm::normalize(turned(facing, {most.x, cross(facing, wanted) < 0 ? -most.y : most.y}));
}

/// It flies straight to the route first.
void circleOnRoute(FoeActor& foe) {
    constexpr double onRoute = 0.001;
    const Route& route = *foe.presentPhase().route;
    const double step = foe.presentPhase().speed * tickSeconds;
    if (glm::distance(foe.position, route.at(foe.alongRoute)) < onRoute)
        foe.alongRoute += step;
    const Vec2 goal = route.at(foe.alongRoute);
    const Vec2 way = goal - foe.position;
    foe.position = glm::length(way) <= step + onRoute ? goal : foe.position + glm::normalize(way) * step;
}

} // namespace

void Encounter::pass(FoeActor& foe, std::vector<Event>& events) const {
    const Route& route = *foe.presentPhase().route;
    const double distance = toSeconds(now - firstTick - foe.rules().arrivesAt) * foe.presentPhase().speed;
    if (distance >= 0 && std::exchange(foe.isToCome, false)) {
        foe.health = foe.rules().health;
        events.push_back({Event::Type::Arrival, foe.id, route.at(distance)});
    }
    if (!foe.alive())
        return;
    if (distance > route.length()) {
        foe.health = 0;
        events.push_back({Event::Type::Departure, foe.id, route.at(distance)});
        return;
    }
    foe.position = route.at(distance);
    foe.facing = unitOr(route.at(distance + 1) - foe.position, foe.facing);
}

void Encounter::move(FoeActor& foe, const Opponent& player) {
    constexpr int ticksOfAlert = 90;
    const Foe& rules = foe.rules();
    const Foe::Phase& phase = foe.presentPhase();
    if (phase.move == Foe::Move::Pass)
        return;
    const Vec2 wasAt = foe.position;
    const Vec2 toPlayer = player.at - wasAt;
    // It keeps facing a player that it has seen, or been hit by, a moment ago.
    const bool isAlert = !rules.sight || now - std::max(foe.sawPlayerAt, foe.hurtAt) <= ticksOfAlert;
    const bool isNearEnough = foe.sawPlayerAt == now && glm::length(toPlayer) <= rules.keepDistance;
    if (phase.move == Foe::Move::Circle)
        circleOnRoute(foe);
    else if (phase.speed > 0 && player.alive && !isNearEnough)
        walk(foe, player.at, rules.aims && !isAlert);

    if (!rules.aims)
        foe.facing = {0, 1};
    else if (isAlert)
        foe.facing = turnedTowards(foe.facing, unitOr(toPlayer, foe.facing), rules.turnRate);
    else if (foe.position == wasAt)
        foe.facing = turnedTowards(foe.facing, perpendicular(foe.facing), rules.turnRate / 2);
}

void Encounter::walk(FoeActor& foe, Vec2 goal, bool looksAhead) {
    const double radius = foe.rules().radius;
    Navigator& navigator = navigators.try_emplace(radius, walls, played->bounds(), radius).first->second;
    navigator.aimAt(goal);
    Vec2 heading = navigator.headingFrom(foe.position);
    if (looksAhead && heading != Vec2(0))
        foe.facing = turnedTowards(foe.facing, heading, foe.rules().turnRate);
    for (const FoeActor& other : actors) {
        const Vec2 away = foe.position - other.position;
        if (other.id != foe.id && other.alive() && glm::length(away) < radius + other.rules().radius)
            heading += unitOr(away, direction(foe.id * 100.0));
    }
    const Vec2 stride = unitOr(heading, Vec2(0)) * (foe.presentPhase().speed * tickSeconds);
    foe.position = slide(walls, played->bounds(), foe.position, stride, radius);
}

std::vector<Vec2> Encounter::pathOf(const FoeActor& foe) const {
    if (const auto& route = foe.presentPhase().route)
        return route->points;
    const auto navigator = navigators.find(foe.rules().radius);
    return foe.presentPhase().speed > 0 && navigator != navigators.end() ? navigator->second.pathFrom(foe.position)
                                                                         : std::vector<Vec2>();
}

} // namespace shotglass
