#include "core/arena/rules/actor.h"

namespace shotglass {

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
