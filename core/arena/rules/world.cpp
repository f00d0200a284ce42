#include "core/arena/rules/world.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr std::size_t mostLenses = 16;
constexpr double pickupReach = 26;
constexpr int playerShotTicks = 30 * ticksPerSecond;

Vec2 startOf(const Arena& arena, int id) {
    if (id == World::playerId)
        return arena.player.at;
    if (id == World::bossId)
        return arena.boss.at;
    return arena.enemies[id - World::firstEnemyId].at;
}

double healthOf(const Arena& arena, int id) {
    if (id == World::bossId)
        return arena.boss.enabled ? arena.boss.health : 0;
    return id == World::playerId ? arena.player.health : arena.enemies[id - World::firstEnemyId].health;
}

} // namespace

World::World(std::shared_ptr<const Arena> rules, int firstTick) : tick(firstTick), startedAt(firstTick) {
    adopt(std::move(rules));
}

void World::adopt(std::shared_ptr<const Arena> edited) {
    const std::shared_ptr<const Arena> before = std::exchange(arena, std::move(edited));
    const int known = static_cast<int>(actors.size());
    actors.resize(firstEnemyId + arena->enemies.size());
    for (int id = 0; id < std::ssize(actors); ++id)
        if (id >= known || startOf(*before, id) != startOf(*arena, id) || healthOf(*before, id) != healthOf(*arena, id))
            actors[id] = {.position = startOf(*arena, id),
                          .facing = unitOr(arena->player.at - startOf(*arena, id), {0, 1}),
                          .health = healthOf(*arena, id)};
    emitters.resize(actors.size());
    barrage.fault.reset();
    itemsTakenAt.resize(arena->items.size(), never);

    if (obstacles.walls != arena->wallBoxes() || obstacles.bounds != arena->bounds())
        navigators.clear();
    obstacles = {.bounds = arena->bounds(),
                 .fenced = true,
                 .styles = {{.bullet = arena->player.bullet.shared(), .hostile = false}},
                 .walls = arena->wallBoxes()};
    obstacles.lensesBendHostile = arena->player.lens->play.bendsEnemyBullets;
    const auto addStylesOf = [&](const auto& shooters) {
        std::vector<int> firstStyles;
        for (const auto& shooter : shooters) {
            firstStyles.push_back(static_cast<int>(obstacles.styles.size()));
            for (const BulletStyle& style : shooter.pattern->styles())
                obstacles.styles.push_back(style);
        }
        return firstStyles;
    };
    phaseStyles = addStylesOf(arena->boss.phases);
    enemyStyles = addStylesOf(arena->enemies);
}

double World::radiusOf(int id) const {
    if (id == playerId)
        return arena->player.radius;
    if (id == bossId)
        return arena->boss.radius;
    return arena->enemies[id - firstEnemyId].radius;
}

double World::fullHealthOf(int id) const {
    return healthOf(*arena, id);
}

const Item* World::activeItem() const {
    const auto latest = std::max_element(itemsTakenAt.begin(), itemsTakenAt.end());
    if (latest == itemsTakenAt.end())
        return nullptr;
    const Item& item = arena->items[latest - itemsTakenAt.begin()];
    return tick - *latest < toTicks(item.duration) ? &item : nullptr;
}

Vec2 World::walkDirection(int buttons) const {
    const auto held = [&](int button) { return (buttons & button) != 0 ? 1 : 0; };
    const Vec2 onScreen(held(Input::Right) - held(Input::Left), held(Input::Down) - held(Input::Up));
    return turned(unitOr(onScreen, Vec2(0)), direction(-arena->angles().yaw));
}

void World::step(const Input& input) {
    if (input.has(Input::Restart)) {
        *this = World(arena, tick + 1);
        return;
    }
    ++tick;
    events.clear();
    aim = input.aim;
    if (player().alive())
        movePlayer(input);
    std::erase_if(lenses, [&](const StandingLens& each) {
        return tick - each.placedAt >= toTicks(arena->player.lens->play.lifetime);
    });

    obstacles.lenses.clear();
    for (const StandingLens& each : lenses)
        obstacles.lenses.push_back(each.lens);
    obstacles.targets.clear();
    for (int id = 0; id < std::ssize(actors); ++id) {
        if (!actors[id].alive())
            continue;
        if (id == bossId)
            moveBoss();
        if (id >= firstEnemyId)
            moveEnemy(id);
        obstacles.targets.push_back(
            {.at = actors[id].position, .radius = radiusOf(id), .hostile = id != playerId, .id = id});
    }
    obstacles.aimedAt = player().position;
    barrage.deliver();
    impacts = barrage.step(obstacles, tick);
    for (const Impact& impact : impacts)
        land(impact, input.has(Input::Invulnerable));

    const bool hadFoes = arena->boss.enabled || !arena->enemies.empty();
    const bool foesLeft = std::any_of(actors.begin() + bossId, actors.end(), std::mem_fn(&Actor::alive));
    Outcome now = Outcome::Playing;
    if (!player().alive())
        now = Outcome::Lost;
    else if (hadFoes && !foesLeft)
        now = Outcome::Won;
    if (outcome != now) {
        outcome = now;
        endedAt = tick;
    }
}

void World::movePlayer(const Input& input) {
    const Player& rules = arena->player;
    Actor& self = actors[playerId];
    self.position = slide(obstacles.walls, obstacles.bounds, self.position,
                          walkDirection(input.buttons) * (rules.speed * tickSeconds), rules.radius + playerWallGap);
    self.facing = unitOr(aim - self.position, self.facing);

    for (std::size_t i = 0; i < itemsTakenAt.size(); ++i)
        if (itemsTakenAt[i] == never && glm::distance(arena->items[i].at, self.position) < pickupReach + rules.radius) {
            itemsTakenAt[i] = tick;
            events.push_back({.type = Event::Type::Pickup, .actor = playerId, .point = arena->items[i].at});
        }

    const Item* item = activeItem();
    reload -= tickSeconds * (item ? item->fireRate : 1);
    if (input.has(Input::Fire) && reload <= 0) {
        barrage.bullets.add({.position = self.position,
                             .heading = self.facing,
                             .speed = rules.bulletSpeed,
                             .born = tick,
                             .expires = tick + playerShotTicks,
                             .power = item ? item->damage : 1});
        reload += rules.fireInterval;
    }
    reload = std::max(reload, 0.0);

    const PlayerLens& lens = rules.lens->play;
    if (input.has(Input::PlaceLens) && rules.lens && tick - lensPlacedAt >= std::max(toTicks(lens.cooldown), 1)) {
        if (lenses.size() == mostLenses)
            lenses.erase(lenses.begin());
        const Vec2 at = obstacles.bounds.nearest(aim);
        const PlacedLens placed{.at = at,
                                .axis = unitOr(at - self.position, self.facing),
                                .focal = lens.focal,
                                .aperture = lens.aperture,
                                .gain = lens.gain};
        lenses.push_back({.lens = placed, .placedAt = tick});
        lensPlacedAt = tick;
    }
}

void World::land(const Impact& impact, bool invulnerable) {
    if (impact.target == Impact::wall) {
        events.push_back({.type = Event::Type::WallHit,
                          .actor = impact.target,
                          .point = impact.point,
                          .heading = impact.heading,
                          .style = impact.style});
        return;
    }
    Actor& actor = actors[impact.target];
    if (!actor.alive())
        return;
    events.push_back({.type = Event::Type::Hit,
                      .actor = impact.target,
                      .point = impact.point,
                      .heading = impact.heading,
                      .damage = impact.damage});
    if (impact.target == playerId) {
        if (outcome == Outcome::Won || tick - actor.hurtAt < toTicks(arena->player.grace))
            return;
        ++hitsTaken;
    }
    actor.hurtAt = tick;
    if (impact.target == playerId && invulnerable)
        return;
    actor.health = std::max(0.0, actor.health - impact.damage);
    events.push_back({.type = Event::Type::Damage,
                      .actor = impact.target,
                      .point = impact.point,
                      .heading = impact.heading,
                      .damage = impact.damage});
    if (actor.alive())
        return;
    actor.diedAt = tick;
    events.push_back({.type = Event::Type::Death, .actor = impact.target, .point = actor.position});
    if (impact.target != playerId)
        score += impact.target == bossId ? arena->boss.score : arena->enemies[impact.target - firstEnemyId].score;
}

std::string World::hash() const {
    Digest digest;
    for (const int number : {tick, startedAt, score, hitsTaken, lensPlacedAt})
        digest.add(number);
    digest.add(reload);
    for (const Actor& actor : actors) {
        for (const double value : {actor.position.x, actor.position.y, actor.facing.x, actor.facing.y, actor.health})
            digest.add(value);
        for (const int number : {actor.hurtAt, actor.sawAt, actor.firingAge})
            digest.add(number);
    }
    for (const int takenAt : itemsTakenAt)
        digest.add(takenAt);
    for (const StandingLens& each : lenses)
        for (const double value : {each.lens.at.x, each.lens.at.y, each.lens.axis.x, each.lens.axis.y})
            digest.add(value);
    barrage.digest(digest);
    return digest.text();
}

} // namespace shotglass
