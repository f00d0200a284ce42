#include "core/arena/rules/world.h"

#include <algorithm>

// How enemies and the boss see, turn, walk and fire.
namespace shotglass {
namespace {

/// How long an enemy keeps facing a player that it saw or was hit by, and keeps firing at one that it saw.
constexpr int memoryTicks = 90;
constexpr int triggerTicks = 30;
constexpr double degreesBetweenRays = 6;
constexpr double bossTurnRate = 70;
/// The boss comes no nearer to a player that it can see.
constexpr double bossDistance = 260;

int rayCount(const Enemy& enemy) {
    return static_cast<int>(enemy.cone / degreesBetweenRays / 2) * 2 + 3;
}

/// Eases towards `wanted`, no faster than `degreesPerSecond`.
Vec2 turnedTowards(Vec2 facing, Vec2 wanted, double degreesPerSecond) {
    const Vec2 most = direction(degreesPerSecond * tickSeconds);
    const Vec2 eased = unitOr(glm::mix(facing, wanted, 0.15), facing);
    if (glm::dot(facing, wanted) > 0 && glm::dot(facing, eased) >= most.x)
        return eased;
    return glm::normalize(turned(facing, {most.x, cross(facing, wanted) < 0 ? -most.y : most.y}));
}

template <class Visit>
void forEachRay(const Enemy& enemy, Vec2 facing, Visit visit) {
    const int count = rayCount(enemy);
    const Vec2 turn = direction(enemy.cone / (count - 1));
    Vec2 ray = turned(facing, direction(-enemy.cone / 2)) * enemy.sight;
    for (int i = 0; i < count; ++i, ray = turned(ray, turn))
        visit(ray);
}

} // namespace

std::vector<Vec2> World::sightRays(int id) const {
    std::vector<Vec2> ends;
    const Vec2 eye = actors[id].position;
    forEachRay(arena->enemies[id - firstEnemyId], actors[id].facing, [&](Vec2 ray) {
        const double inside = 1 - entersBox(eye + ray, -ray, obstacles.bounds).value_or(1);
        ends.push_back(eye + ray * std::min(inside, clearFraction(obstacles.walls, eye, ray)));
    });
    return ends;
}

bool World::seesPlayer(int id) const {
    const Vec2 eye = actors[id].position;
    const Vec2 toPlayer = player().position - eye;
    if (!player().alive() || clearFraction(obstacles.walls, eye, toPlayer) < 1)
        return false;
    // Far away the rays are wide apart, so the player counts as large enough not to slip between two.
    const double width = radiusOf(playerId) + glm::length(toPlayer) * (degreesBetweenRays / 2 * pi / 180);
    bool seen = false;
    forEachRay(arena->enemies[id - firstEnemyId], actors[id].facing,
               [&](Vec2 ray) { seen = seen || entersDisc(eye, ray, player().position, width); });
    return seen;
}

std::vector<Vec2> World::pathOf(int id) const {
    const auto navigator = navigators.find(radiusOf(id));
    const bool walks = id == bossId || arena->enemies[id - firstEnemyId].speed > 0;
    return walks && navigator != navigators.end() ? navigator->second.pathFrom(actors[id].position)
                                                  : std::vector<Vec2>();
}

void World::walk(int id, double speed) {
    Actor& self = actors[id];
    const double radius = radiusOf(id);
    Navigator& navigator = navigators.try_emplace(radius, obstacles.walls, obstacles.bounds, radius).first->second;
    navigator.aimAt(player().position);
    Vec2 heading = navigator.headingFrom(self.position);
    if (id != bossId && heading != Vec2(0) && tick - std::max(self.sawAt, self.hurtAt) > memoryTicks)
        self.facing = turnedTowards(self.facing, heading, arena->enemies[id - firstEnemyId].turnRate);
    for (int other = bossId; other < std::ssize(actors); ++other) {
        const Vec2 away = self.position - actors[other].position;
        if (other != id && actors[other].alive() && glm::length(away) < radius + radiusOf(other))
            heading += unitOr(away, direction(id * 100.0));
    }
    self.position = slide(obstacles.walls, obstacles.bounds, self.position,
                          unitOr(heading, Vec2(0)) * (speed * tickSeconds), radius);
}

void World::fire(int id, const Ref<Pattern>& pattern, int firstStyle) {
    Actor& self = actors[id];
    const Muzzle muzzle{.at = self.position,
                        .facing = self.facing,
                        .target = player().position,
                        .firstStyle = firstStyle,
                        .salt = scramble(arena->seed) + id,
                        .radius = radiusOf(id) * 0.95};
    if (pattern)
        emitters[id].fire(*pattern, self.firingAge++, muzzle, barrage, tick);
}

void World::moveEnemy(int id) {
    const Enemy& rules = arena->enemies[id - firstEnemyId];
    Actor& self = actors[id];
    if (seesPlayer(id))
        self.sawAt = tick;
    const Vec2 toPlayer = player().position - self.position;
    const bool alert = tick - std::max(self.sawAt, self.hurtAt) <= memoryTicks;
    const Vec2 wasAt = self.position;
    if (rules.speed > 0 && player().alive() && (self.sawAt != tick || glm::length(toPlayer) > rules.keepDistance))
        walk(id, rules.speed);
    if (alert)
        self.facing = turnedTowards(self.facing, unitOr(toPlayer, self.facing), rules.turnRate);
    else if (self.position == wasAt)
        self.facing = turnedTowards(self.facing, perpendicular(self.facing), rules.turnRate / 2);
    if (tick - self.sawAt <= triggerTicks)
        fire(id, rules.pattern, enemyStyles[id - firstEnemyId]);
}

bool World::bossAwake() const {
    return !arena->boss.waits || actors[bossId].hurtAt != never ||
           std::none_of(actors.begin() + firstEnemyId, actors.end(), std::mem_fn(&Actor::alive));
}

void World::moveBoss() {
    if (!bossAwake() || !player().alive())
        return;
    Actor& self = actors[bossId];
    const int current = arena->boss.phaseAt(self.health);
    if (phase != current) {
        phase = current;
        self.firingAge = 0;
    }
    const BossPhase& rules = arena->boss.phases[phase];
    const Vec2 toPlayer = player().position - self.position;
    if (rules.speed > 0 &&
        (glm::length(toPlayer) > bossDistance || clearFraction(obstacles.walls, self.position, toPlayer) < 1))
        walk(bossId, rules.speed);
    self.facing = turnedTowards(self.facing, unitOr(toPlayer, self.facing), bossTurnRate);
    fire(bossId, rules.pattern, phaseStyles[phase]);
}

} // namespace shotglass
