#include "core/arena/rules/actor.h"

namespace shotglass {

Vec2 Actor::spriteTurn(const Camera& angles) const {
    // In steps, so that the renderer can keep the picture for a while.
    constexpr double step = 360.0 / 32;
    constexpr std::array<double, 5> drawnAt{0, -90, 90, 180, 0};
    const double degrees = degreesOf(angles.project(facing)) - drawnAt[static_cast<std::size_t>(body->front)];
    return direction(body->front == Front::None ? 0 : std::round(degrees / step) * step);
}

Burst::Placing Actor::placingOf(const Socket& socket, const Camera& angles) const {
    Burst::Placing placing = body->sprite->placingOf(socket, spriteTurn(angles));
    if (!angles.isFlat()) {
        placing.at = angles.toPlane(placing.at);
        placing.heading = unitOr(angles.toPlane(placing.heading), placing.heading);
    }
    placing.at += position;
    placing.salt += scramble(static_cast<std::uint32_t>(id));
    return placing;
}

void Actor::takeDamage(const Impact& impact, int tick, std::vector<Event>& events) {
    hurtAt = tick;
    health = std::max(0.0, health - impact.damage);
    events.push_back(eventOf(Event::Type::Damage, impact));
    if (alive())
        return;
    diedAt = tick;
    events.push_back({Event::Type::Death, id, position});
}

void Actor::digest(Digest& into) const {
    for (const double value : {position.x, position.y, facing.x, facing.y, health})
        into.add(value);
    into.add(hurtAt);
    into.add(diedAt);
}

std::optional<int> FoeActor::phaseTicksLeft() const {
    if (presentPhase().timeout == 0 || phase + 1 == std::ssize(rules().phases) || phaseAge < 0)
        return std::nullopt;
    return toTicks(presentPhase().timeout) - phaseAge;
}

void FoeActor::digest(Digest& into) const {
    Actor::digest(into);
    for (const int number : {int{isToCome}, sawPlayerAt, phase, earliestPhase, phaseAge, firingAge})
        into.add(number);
    into.add(alongRoute);
    for (const Emitter& emitter : emitters)
        emitter.digest(into);
}

} // namespace shotglass
