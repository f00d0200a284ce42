#pragma once

#include "core/arena/rules/actor.h"
#include "core/arena/rules/navigation.h"

namespace shotglass {

/// Where in the fight a run begins.
struct Start {
    int phase = 0;              ///< The boss's, from 1. At 0 it begins at the beginning.
    std::optional<double> rank; ///< Unset, it is the arena's.

    bool operator==(const Start&) const = default;
};

/// An arena's foes in play, with their phases and waves. Its owner has the player and the bullets.
class Encounter {
public:
    /// All that the foes know of the player.
    struct Opponent {
        Vec2 at;
        bool alive = true;
    };
    /// The owner's bullets, which the foes fire into.
    struct Bullets {
        Barrage& barrage;
        /// With the bodies that can be hit besides the foes. A player that is not among them is never hit.
        Obstacles& obstacles;
        int tick;
        int firstStyle = 0; ///< Where the cast's styles begin among the obstacles'.
    };

    explicit Encounter(std::shared_ptr<const Arena> arena, const Start& start = {}, int firstTick = 0);

    /// Plays one tick: the foes move and fire, the bullets fly, and those that hit a foe hurt it. The first call is
    /// the first tick, in which the foes only fire, as a pattern's preview does.
    StepEvents step(const Opponent& player, const Bullets& bullets);
    /// Lets a weapon other than the bullets hit a foe.
    StepEvents hit(const Impact& impact, const Bullets& bullets);
    /// Takes an edit without a restart.
    void adopt(std::shared_ptr<const Arena> edited);
    void digest(Digest& into) const;

    const std::shared_ptr<const Arena>& arena() const { return played; }
    const Cast& cast() const { return *whoPlays; }
    /// The arena's bounds, walls and styles, without any body or lens.
    Obstacles obstacles() const;
    const Start& start() const { return begin; }
    double rank() const { return begin.rank.value_or(played->rank); }
    void setRank(std::optional<double> rank) { begin.rank = rank; }
    int tick() const { return now; }
    int startedAt() const { return firstTick; }
    /// For the foes that have been shot down.
    int score() const { return points; }

    /// Also those that are gone or still to come.
    const std::vector<FoeActor>& foes() const { return actors; }
    const FoeActor& foe(int id) const { return actors[id - bossId]; }
    bool isFoe(int id) const { return id >= bossId && id - bossId < std::ssize(actors); }
    bool isAwake(const FoeActor& foe) const;
    bool hasFoes() const { return played->boss.enabled || actors.size() > 1; }
    bool anyFoeLeft() const;
    /// Its route, or its way to the player.
    std::vector<Vec2> pathOf(const FoeActor& foe) const;

private:
    FoeActor placed(int id) const;
    /// Whether it moves and fires.
    bool acts(const FoeActor& foe, const Opponent& player) const;
    void followPhases(FoeActor& foe, const Bullets& bullets, StepEvents& happened) const;
    void fire(FoeActor& foe, const Opponent& player, const Bullets& bullets) const;
    void land(const Impact& impact, const Bullets& bullets, StepEvents& happened);
    // These three are in encounter_moves.cpp.
    void move(FoeActor& foe, const Opponent& player);
    void pass(FoeActor& foe, std::vector<Event>& events) const;
    void walk(FoeActor& foe, Vec2 goal, bool looksAhead);

    std::shared_ptr<const Arena> played;
    std::shared_ptr<const Cast> whoPlays;
    Start begin;
    int firstTick;
    int now;
    int points = 0;
    std::vector<FoeActor> actors;
    std::vector<Box> walls;
    std::map<double, Navigator> navigators; ///< By the walker's radius.
};

/// Removes the foes' bullets and lasers, and tells where the bullets were.
void cancelHostileBullets(const Encounter::Bullets& bullets, StepEvents& happened);

} // namespace shotglass
