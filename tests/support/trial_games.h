#pragma once
#include "core/arena/rules/world.h"
#include "core/authoring/fairness/course.h"

// Games with a player who can be hit. They use nothing of the fairness search, so they can check it.
namespace shotglass::test {

/// A pattern with a body in its way. It has no bounds, so no bullet is removed for having left.
class PatternGame {
public:
    PatternGame(std::shared_ptr<const Pattern> fired, const Dodger& who);

    void stepTo(Vec2 place);
    /// At full speed in one of 16 directions, or else not at all.
    void step(int move);
    bool isHit() const { return wasHit; }

    Barrage barrage;

private:
    std::shared_ptr<const Pattern> pattern;
    Dodger dodger;
    Emitter emitter;
    Obstacles obstacles;
    Vec2 at{0};
    int tick = 0;
    bool wasHit = false;
};

class ArenaGame {
public:
    /// Unset, the player starts where the arena says.
    explicit ArenaGame(const Arena& arena, std::optional<Vec2> start = {});

    /// The move is the sum of the direction keys.
    void step(int move) { world.step({move & 15}); }
    bool isHit() const { return world.player().hitsTaken > 0; }
    bool touchesBody() const;

    World world;
};

constexpr int standStill = 16;

template <class Game>
bool survivesHolding(Game game, int move, int ticks) {
    for (int tick = 0; tick < ticks && !game.isHit(); ++tick)
        game.step(move);
    return !game.isHit();
}

/// Flies in short dashes, chosen at random. With `tries`, it goes back after a hit and chooses anew, so often in all.
template <class Game>
bool survivesDashing(const Game& start, int ticks, Random& random, int tries = 0) {
    struct Moment {
        Game game;
        int tick;
    };
    std::vector<Moment> way{{start, 0}};
    while (way.back().tick < ticks) {
        Moment next = way.back();
        const int move = random.below(standStill + 3);
        for (const int end = std::min(next.tick + 1 + random.below(20), ticks); next.tick < end; ++next.tick)
            next.game.step(std::min(move, standStill));
        if (!next.game.isHit())
            way.push_back(std::move(next));
        else if (tries-- == 0)
            return false;
        else if (way.size() > 1 && random.below(4) == 0)
            way.pop_back();
    }
    return !way.back().game.isHit();
}

} // namespace shotglass::test
