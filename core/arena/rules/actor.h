#pragma once

#include "core/arena/cast.h"
#include "core/arena/rules/events.h"
#include "core/pattern/emitter.h"

namespace shotglass {

/// Stands for "has not happened" among ticks.
constexpr int never = -1'000'000;

/// The player or a foe, in play.
struct Actor {
    bool alive() const { return health > 0; }
    Obstacles::Target target() const { return {position, body->radius, id != playerId, id}; }
    /// Where its sprite's right side points on the screen, under a camera at these angles.
    Vec2 spriteTurn(const Camera& angles) const;
    /// Of a socket of its sprite: the point of the plane on which that is seen.
    Burst::Placing placingOf(const Socket& socket, const Camera& angles) const;
    /// Takes an impact's damage, and tells of that and of its death.
    void takeDamage(const Impact& impact, int tick, std::vector<Event>& events);
    void digest(Digest& into) const;

    int id = playerId;
    const Body* body = nullptr; ///< In the encounter's cast.
    Vec2 position{0};
    Vec2 facing{0, 1};
    double health = 0;
    int hurtAt = never;
    int diedAt = never;
};

struct FoeActor : Actor {
    const Foe& rules() const { return static_cast<const Foe&>(*body); }
    const Foe::Phase& presentPhase() const { return rules().phases[phase]; }
    /// The phase that its health and its timeouts call for, which begins with its next tick.
    int duePhase() const { return std::max(earliestPhase, rules().phaseAt(health)); }
    /// Until its phase times out; nothing if it never does.
    std::optional<int> phaseTicksLeft() const;
    void digest(Digest& into) const;

    bool isToCome = false;
    int sawPlayerAt = never;
    int phase = 0;
    int earliestPhase = 0; ///< A timeout or the start has passed those before it.
    int phaseAge = -1;     ///< In ticks; -1 until it first acts.
    int firingAge = 0;     ///< The ticks of this phase in which it has fired.
    double alongRoute = 0;
    std::vector<Emitter> emitters; ///< One for each gun.
};

inline Event eventOf(Event::Type type, const Impact& impact) {
    return {type, impact.target, impact.point, impact.heading, impact.damage};
}

} // namespace shotglass
