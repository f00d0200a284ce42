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
    if (enemy(id).route)
        return ends;
    const Vec2 eye = actors[id].position;
    forEachRay(enemy(id), actors[id].facing, [&](Vec2 ray) {
        const double inside = 1 - entersBox(eye + ray, -ray, arena->bounds()).value_or(1);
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
    forEachRay(enemy(id), actors[id].facing,
               [&](Vec2 ray) { seen = seen || entersDisc(eye, ray, player().position, width); });
    return seen;
}

std::vector<Vec2> World::pathOf(int id) const {
    if (const Route* route = id == bossId ? arena->boss.phases[phase].route() : enemy(id).route.get())
        return route->points;
    const auto navigator = navigators.find(radiusOf(id));
    const bool walks = id == bossId || enemy(id).speed > 0;
    return walks && navigator != navigators.end() ? navigator->second.pathFrom(actors[id].position)
                                                  : std::vector<Vec2>();
}

void World::walk(int id, double speed) {
    Actor& self = actors[id];
    const double radius = radiusOf(id);
    Navigator& navigator = navigators.try_emplace(radius, obstacles.walls, arena->bounds(), radius).first->second;
    navigator.aimAt(player().position);
    Vec2 heading = navigator.headingFrom(self.position);
    if (id != bossId && enemy(id).aims && heading != Vec2(0) && tick - std::max(self.sawAt, self.hurtAt) > memoryTicks)
        self.facing = turnedTowards(self.facing, heading, enemy(id).turnRate);
    for (int other = bossId; other < std::ssize(actors); ++other) {
        const Vec2 away = self.position - actors[other].position;
        if (other != id && actors[other].alive() && glm::length(away) < radius + radiusOf(other))
            heading += unitOr(away, direction(id * 100.0));
    }
    self.position = slide(obstacles.walls, arena->bounds(), self.position,
                          unitOr(heading, Vec2(0)) * (speed * tickSeconds), radius);
}

void World::stepFoes(Vec2 playerAt) {
    ++tick;
    actors[playerId].position = playerAt;
    moveFoes();
}

void World::moveFoes() {
    obstacles.targets.clear();
    for (int id = 0; id < std::ssize(actors); ++id) {
        if (id >= firstEnemyId && enemy(id).route)
            moveAlongWave(id);
        else if (id >= firstEnemyId && actors[id].alive())
            moveEnemy(id);
        else if (id == bossId && actors[id].alive())
            moveBoss();
        if (actors[id].alive() && (id != playerId || !playerIsGhost))
            obstacles.targets.push_back(
                {.at = actors[id].position, .radius = radiusOf(id), .hostile = id != playerId, .id = id});
    }
    obstacles.aimedAt = player().position;
}

void World::fireInto(const Firing& firing) {
    // The first format's shooters move their bullets in the tick that fires them; a preview does so in the next.
    fireAll(false, firing);
    firing.barrage.deliver();
    fireAll(true, firing);
}

void World::fireAll(bool asInPreview, const Firing& firing) {
    for (int id = bossId; id < std::ssize(actors); ++id) {
        const Actor& self = actors[id];
        const bool isBoss = id == bossId;
        const bool differs = isBoss ? arena->boss.aims || arena->boss.fromRim : enemy(id).aims || enemy(id).fromRim;
        if (!self.alive() || differs == asInPreview)
            continue;
        // One that flies along a path holds its fire until it can be seen.
        const bool hasRoute = isBoss ? !arena->boss.phases[phase].path.empty() : enemy(id).route != nullptr;
        const bool wants = isBoss ? bossAwake() && player().alive() : hasRoute || tick - self.sawAt <= triggerTicks;
        if (wants && (!hasRoute || arena->bounds().contains(self.position)))
            fire(id, firing);
    }
}

void World::fire(int id, const Firing& firing) {
    Actor& self = actors[id];
    const bool isBoss = id == bossId;
    const bool aims = isBoss ? arena->boss.aims : enemy(id).aims;
    const bool fromRim = isBoss ? arena->boss.fromRim : enemy(id).fromRim;
    const std::vector<Ref<Pattern>> patterns =
        isBoss ? arena->boss.phases[phase].patterns() : std::vector{enemy(id).pattern};
    Muzzle muzzle{.at = self.position,
                  .facing = aims ? self.facing : Vec2(0, 1),
                  .target = player().position,
                  .salt = arena->saltFor(id, !aims && !fromRim),
                  .radius = fromRim ? radiusOf(id) * 0.95 : 0,
                  .rank = rank()};
    emitters[id].resize(patterns.size());
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        muzzle.firstStyle = firing.firstStyle + (isBoss ? phaseStyles[phase][i] : enemyStyles[id - firstEnemyId]);
        if (patterns[i])
            emitters[id][i].fire(*patterns[i], self.firingAge, muzzle, firing.barrage, firing.tick);
    }
    if (std::ranges::any_of(patterns, [](const Ref<Pattern>& pattern) { return pattern.preset != nullptr; }))
        ++self.firingAge;
}

void World::moveAlongWave(int id) {
    const Enemy& rules = enemy(id);
    Actor& self = actors[id];
    const double distance = toSeconds(tick - startedAt - rules.arrivesAt) * rules.speed;
    if (distance >= 0 && std::exchange(self.isToCome, false))
        self.health = rules.health;
    if (distance > rules.route->length())
        self.health = 0;
    if (!self.alive())
        return;
    self.position = rules.route->at(distance);
    self.facing = unitOr(rules.route->at(distance + 1) - self.position, self.facing);
}

void World::moveEnemy(int id) {
    const Enemy& rules = enemy(id);
    Actor& self = actors[id];
    if (seesPlayer(id))
        self.sawAt = tick;
    const Vec2 toPlayer = player().position - self.position;
    const bool alert = tick - std::max(self.sawAt, self.hurtAt) <= memoryTicks;
    const Vec2 wasAt = self.position;
    if (rules.speed > 0 && player().alive() && (self.sawAt != tick || glm::length(toPlayer) > rules.keepDistance))
        walk(id, rules.speed);
    if (!rules.aims)
        self.facing = {0, 1};
    else if (alert)
        self.facing = turnedTowards(self.facing, unitOr(toPlayer, self.facing), rules.turnRate);
    else if (self.position == wasAt)
        self.facing = turnedTowards(self.facing, perpendicular(self.facing), rules.turnRate / 2);
}

bool World::anyEnemyLeft() const {
    return std::any_of(actors.begin() + firstEnemyId, actors.end(),
                       [](const Actor& actor) { return actor.alive() || actor.isToCome; });
}

bool World::bossAwake() const {
    return !arena->boss.waits || start.phase > 0 || actors[bossId].hurtAt != never || !anyEnemyLeft();
}

int World::bossPhase() const {
    return std::max(earliestPhase, arena->boss.phaseAt(actors[bossId].health));
}

std::optional<int> World::phaseTicksLeft() const {
    const double timeout = arena->boss.phases[phase].timeout;
    if (timeout == 0 || phase + 1 == std::ssize(arena->boss.phases) || phaseBeganAt == never)
        return std::nullopt;
    return phaseBeganAt + toTicks(timeout) - tick;
}

void World::beginPhase(int next) {
    if (arena->boss.phases[phase].cancels)
        cancelBullets();
    phase = next;
    phaseBeganAt = tick;
    alongRoute = 0;
    actors[bossId].firingAge = 0;
    emitters[bossId].clear();
}

/// It flies straight to the route first.
void World::followRoute(const Route& route, double speed) {
    constexpr double onRoute = 0.001;
    Vec2& position = actors[bossId].position;
    const double step = speed * tickSeconds;
    if (glm::distance(position, route.at(alongRoute)) < onRoute)
        alongRoute += step;
    const Vec2 way = route.at(alongRoute) - position;
    position = glm::length(way) <= step + onRoute ? route.at(alongRoute) : position + glm::normalize(way) * step;
}

void World::moveBoss() {
    if (!bossAwake() || !player().alive())
        return;
    Actor& self = actors[bossId];
    if (phaseBeganAt == never)
        phaseBeganAt = tick;
    if (phaseTicksLeft().value_or(1) <= 0)
        earliestPhase = phase + 1;
    if (phase != bossPhase())
        beginPhase(bossPhase());
    const BossPhase& rules = arena->boss.phases[phase];
    const Vec2 toPlayer = player().position - self.position;
    if (const Route* route = rules.route())
        followRoute(*route, rules.speed);
    else if (rules.speed > 0 &&
             (glm::length(toPlayer) > bossDistance || clearFraction(obstacles.walls, self.position, toPlayer) < 1))
        walk(bossId, rules.speed);
    self.facing =
        arena->boss.aims ? turnedTowards(self.facing, unitOr(toPlayer, self.facing), bossTurnRate) : Vec2(0, 1);
}

} // namespace shotglass
