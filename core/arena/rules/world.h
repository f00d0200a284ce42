#pragma once

#include "core/arena/arena.h"
#include "core/arena/rules/navigation.h"
#include "core/pattern/emitter.h"

namespace shotglass {

/// What the player does in one tick. The buttons' values are part of the replay format.
struct Input {
    enum Button {
        Up = 1,
        Down = 2,
        Left = 4,
        Right = 8,
        Fire = 16,
        PlaceLens = 32,
        Restart = 64,
        Morph = 128,
        Invulnerable = 256,
        Focus = 512,
        Bomb = 1024
    };

    int buttons = 0;
    Int2 aim{0}; ///< On the plane of play.

    bool has(Button button) const { return (buttons & button) != 0; }
    bool operator==(const Input&) const = default;
};

/// Where in the fight a run begins.
struct Start {
    int phase = 0;              ///< From 1. At 0 it begins at the beginning.
    std::optional<double> rank; ///< Unset, it is the arena's.

    bool operator==(const Start&) const = default;
};

/// Stands for "has not happened" among ticks.
constexpr int never = -1'000'000;

struct Actor {
    Vec2 position{0};
    Vec2 facing{0, 1};
    double health = 0;
    int hurtAt = never;
    int diedAt = never;
    int sawAt = never;
    int firingAge = 0;
    bool isToCome = false; ///< A wave's member that has not arrived.

    bool alive() const { return health > 0; }
};

/// Something that happened in the last step, for the cosmetic effects to read.
struct Event {
    enum class Type { Hit, Damage, WallHit, Death, Pickup, Graze, Bomb, Cancel };

    Type type;
    int actor;
    Vec2 point;
    Vec2 heading{0};
    double damage = 0;
    int style = 0; ///< Of the bullet that hit a wall.
};

/// The rules of play. The state depends on the presets, the seed and the inputs, and on nothing else.
class World {
public:
    enum class Outcome { Playing, Won, Lost };
    static constexpr int playerId = 0;
    static constexpr int bossId = 1;
    static constexpr int firstEnemyId = 2;
    /// How far walls stay from the player's hit circle.
    static constexpr double playerWallGap = 6;

    struct StandingLens {
        PlacedLens lens;
        int placedAt;
    };

    /// Where the foes' bullets go.
    struct Firing {
        Barrage& barrage;
        int firstStyle; ///< Of `obstacles.styles` there.
        int tick;
    };

    explicit World(std::shared_ptr<const Arena> rules, int firstTick = 0, const Start& from = {});

    void step(const Input& input);
    /// For a game with its own player and bullets, this and the next two stand in for `step`.
    void stepFoes(Vec2 playerAt);
    void fireInto(const Firing& firing);
    void land(const Impact& impact, bool invulnerable = false);
    /// Takes an edit without a restart.
    void adopt(std::shared_ptr<const Arena> edited);
    std::string hash() const;

    const Actor& player() const { return actors[playerId]; }
    const Enemy& enemy(int id) const { return (*foes)[id - firstEnemyId]; }
    double radiusOf(int id) const;
    double fullHealthOf(int id) const;
    /// Where an enemy's rays of sight end.
    std::vector<Vec2> sightRays(int id) const;
    std::vector<Vec2> pathOf(int id) const;
    bool anyFoeLeft() const { return actors[bossId].alive() || anyEnemyLeft(); }
    bool bossAwake() const;
    /// From 0.
    int bossPhase() const;
    /// Until the boss's phase times out; nothing if it never does.
    std::optional<int> phaseTicksLeft() const;
    double rank() const { return start.rank.value_or(arena->rank); }
    int bombsLeft() const { return std::max(arena->player.bombs - bombsUsed, 0); }
    bool isBombing() const { return tick - bombedAt < toTicks(arena->player.bombTime); }
    /// Where the player would be after a tick with these buttons.
    Vec2 playerAfter(int buttons) const;
    /// The item whose effect the player has.
    const Item* activeItem() const;
    /// Where the direction keys lead on the ground.
    Vec2 walkDirection(int buttons) const;

    std::shared_ptr<const Arena> arena;
    Start start;
    int tick;
    int startedAt;
    int endedAt = never;
    Outcome outcome = Outcome::Playing;
    int score = 0;
    int hitsTaken = 0;
    int grazes = 0;
    int bombedAt = never;
    int phaseBeganAt = never;
    bool focused = false;
    /// Nothing hits the player, so that a search can see where every bullet goes.
    bool playerIsGhost = false;
    Vec2 aim{0};
    std::vector<Actor> actors;
    std::vector<int> itemsTakenAt;
    std::vector<StandingLens> lenses;
    int lensPlacedAt = never;
    Barrage barrage;
    Obstacles obstacles;
    std::vector<Event> events;
    std::vector<Impact> impacts; ///< Of the last step.
    std::vector<Impact> cancelled;

private:
    void movePlayer(const Input& input);
    void moveFoes();
    void moveEnemy(int id);
    void moveBoss();
    void walk(int id, double speed);
    void moveAlongWave(int id);
    void followRoute(const Route& route, double speed);
    void beginPhase(int next);
    /// For the boss and each enemy that fires, and that does or does not fire as a pattern's preview does.
    void fireAll(bool asInPreview, const Firing& firing);
    void fire(int id, const Firing& firing);
    void shoot();
    void graze();
    void cancelBullets();
    bool anyEnemyLeft() const;
    void placeActors(const Arena* before);
    void collectStyles();
    bool seesPlayer(int id) const;

    const std::vector<Enemy>* foes = nullptr;
    std::vector<std::vector<Emitter>> emitters; ///< For each actor, one for each pattern.
    std::vector<int> enemyStyles;
    std::vector<std::vector<int>> phaseStyles;
    std::map<double, Navigator> navigators; ///< By the mover's radius.
    double reload = 0;
    int phase = 0;
    int earliestPhase = 0; ///< A timeout or the start has passed those before it.
    int bombsUsed = 0;
    double alongRoute = 0;
};

} // namespace shotglass
