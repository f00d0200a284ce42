#pragma once

#include "core/arena/rules/arms.h"
#include "core/arena/rules/encounter.h"
#include "core/arena/rules/input.h"

namespace shotglass {

struct StandingLens {
    PlacedLens lens;
    int placedAt;
};

/// The player's ship, with all that it has done and gathered.
struct PlayerActor : Actor, Arms {
    void digest(Digest& into) const;

    bool focused = false;
    int hitsTaken = 0;
    int grazes = 0;
    int grazeScore = 0;
    int bombsUsed = 0;
    int bombedAt = never;
    int lensPlacedAt = never;
    std::vector<StandingLens> lenses;
};

/// An arena in play: an encounter, the player and the bullets. The state depends on the presets and the inputs, and
/// on nothing else.
class World {
public:
    enum class Outcome { Playing, Won, Lost };

    explicit World(std::shared_ptr<const Arena> arena, int firstTick = 0, const Start& start = {});

    /// Plays one tick.
    void step(const Input& input);
    /// Takes an edit without a restart.
    void adopt(std::shared_ptr<const Arena> edited);
    /// Of the whole state.
    std::string hash() const;

    const Encounter& encounter() const { return foes; }
    const std::shared_ptr<const Arena>& arena() const { return foes.arena(); }
    int tick() const { return foes.tick(); }
    const PlayerActor& player() const { return ship; }
    const StepEvents& lastStep() const { return happened; }
    Outcome outcome() const { return result; }
    /// When the outcome last changed.
    int endedAt() const { return resultSince; }
    int score() const { return foes.score() + ship.grazeScore; }
    int bombsLeft() const { return std::max(arena()->player.bombs - ship.bombsUsed, 0); }
    /// The item whose effect the player has.
    const Item* activeItem() const { return ship.itemAt(*arena(), tick()); }

    Barrage barrage;
    Obstacles obstacles;

private:
    void takeArena(bool placesPlayer);
    /// These act at a tick that the encounter has not yet played.
    void steer(const Input& input, int now, std::vector<Event>& events);
    void placeLens(Vec2 aim, int now);

    void hitPlayer(const Impact& impact, bool invulnerable);
    void graze();
    bool isBombingAt(int now) const { return now - ship.bombedAt < toTicks(arena()->player.bombTime); }

    Encounter foes;
    PlayerActor ship;
    StepEvents happened;
    Outcome result = Outcome::Playing;
    int resultSince = never;
};

} // namespace shotglass
