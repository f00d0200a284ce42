#include "tests/support/trial_games.h"

#include "core/arena/rules/navigation.h"

namespace shotglass::test {
namespace {

std::shared_ptr<const Arena> startingAt(Arena arena, std::optional<Vec2> start) {
    arena.player.at = start.value_or(arena.player.at);
    return std::make_shared<const Arena>(std::move(arena));
}

} // namespace

PatternGame::PatternGame(std::shared_ptr<const Pattern> fired, const Dodger& who)
    : pattern(std::move(fired)), dodger(who), obstacles{.bounds = Box::around(Vec2(0), Vec2(1e7)),
                                                        .styles = pattern->styles(),
                                                        .edges = pattern->playfield()} {
    stepTo(dodger.start);
}

void PatternGame::stepTo(Vec2 place) {
    obstacles.aimedAt = at = place;
    obstacles.targets = {{.at = at, .radius = dodger.radius, .hostile = false, .id = 0}};
    emitter.fire(*pattern, tick, {.target = at}, barrage, tick);
    wasHit = !barrage.step(obstacles, tick++).empty() || wasHit;
}

void PatternGame::step(int move) {
    const Vec2 way = move == standStill ? Vec2(0) : direction(move * 22.5) * (dodger.speed * tickSeconds);
    stepTo(slide({}, pattern->playfield(), at, way, dodger.radius + playerWallGap));
}

ArenaGame::ArenaGame(const Arena& arena, std::optional<Vec2> start) : world(startingAt(arena, start)) {}

bool ArenaGame::touchesBody() const {
    return std::ranges::any_of(world.encounter().foes(), [&](const FoeActor& foe) {
        const Actor& player = world.player();
        return foe.alive() && glm::distance(foe.position, player.position) <= foe.body->radius + player.body->radius;
    });
}

} // namespace shotglass::test
