#include "core/arena/rules/world.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr std::size_t mostLenses = 16;
constexpr double pickupReach = 26;
constexpr double gunGap = 12;
constexpr int playerShotTicks = 30 * ticksPerSecond;

Vec2 startOf(const Arena& arena, int id) {
    if (id == World::playerId)
        return arena.player.at;
    if (id == World::bossId)
        return arena.boss.at;
    return arena.foes()[id - World::firstEnemyId].at;
}

double healthOf(const Arena& arena, int id) {
    if (id == World::bossId)
        return arena.boss.enabled ? arena.boss.health : 0;
    return id == World::playerId ? arena.player.health : arena.foes()[id - World::firstEnemyId].health;
}

} // namespace

World::World(std::shared_ptr<const Arena> rules, int firstTick, const Start& from)
    : start(from), tick(firstTick), startedAt(firstTick) {
    adopt(std::move(rules));
    if (start.phase > 0 && arena->boss.enabled) {
        phase = earliestPhase = std::min(start.phase, static_cast<int>(arena->boss.phases.size())) - 1;
        const BossPhase& first = arena->boss.phases[phase];
        actors[bossId].health *= phase == 0 ? 1 : std::max(first.below, 0.01);
        actors[bossId].position = first.path.empty() ? arena->boss.at : first.path.front();
        // A boss that waits would have found them gone.
        for (int id = firstEnemyId; id < std::ssize(actors) && arena->boss.waits; ++id)
            actors[id] = {.position = actors[id].position};
    }
    if (bossAwake())
        phaseBeganAt = tick;
    // A preview has its first volley at tick 0.
    for (int id = firstEnemyId; id < std::ssize(actors); ++id)
        if (!enemy(id).aims && !enemy(id).fromRim && !enemy(id).route && seesPlayer(id))
            actors[id].sawAt = tick;
    fireAll(true, {barrage, 0, tick});
    barrage.step(obstacles, tick);
}

void World::adopt(std::shared_ptr<const Arena> edited) {
    const std::shared_ptr<const Arena> before = std::exchange(arena, std::move(edited));
    foes = &arena->foes();
    placeActors(before.get());
    emitters.resize(actors.size());
    barrage.fault.reset();
    itemsTakenAt.resize(arena->items.size(), never);
    const int lastPhase = static_cast<int>(arena->boss.phases.size()) - 1;
    phase = std::min(phase, lastPhase);
    earliestPhase = std::min(earliestPhase, lastPhase);

    if (obstacles.walls != arena->wallBoxes() || obstacles.edges != arena->bounds())
        navigators.clear();
    obstacles = {.bounds = arena->bulletBounds(),
                 .fenced = arena->edges == Arena::Edges::Walls,
                 .styles = {{.bullet = arena->player.bullet.shared(), .hostile = false}},
                 .walls = arena->wallBoxes(),
                 .lensesBendHostile = arena->player.lens->play.bendsEnemyBullets,
                 .edges = arena->bounds()};
    collectStyles();
}

/// Those that are new, or whose start has been edited.
void World::placeActors(const Arena* before) {
    const int known = static_cast<int>(actors.size());
    actors.resize(firstEnemyId + foes->size());
    for (int id = 0; id < std::ssize(actors); ++id) {
        if (id < known && startOf(*before, id) == startOf(*arena, id) && healthOf(*before, id) == healthOf(*arena, id))
            continue;
        const bool aims = id == playerId || (id == bossId ? arena->boss.aims : enemy(id).aims);
        const bool isToCome = id >= firstEnemyId && enemy(id).route;
        actors[id] = {.position = startOf(*arena, id),
                      .facing = aims ? unitOr(arena->player.at - startOf(*arena, id), {0, 1}) : Vec2(0, 1),
                      .health = isToCome ? 0 : healthOf(*arena, id),
                      .isToCome = isToCome};
    }
    if (arena->player.fires == Player::Fire::Up)
        actors[playerId].facing = walkDirection(Input::Up);
}

void World::collectStyles() {
    const auto addStylesOf = [&](const Ref<Pattern>& pattern) {
        const int first = static_cast<int>(obstacles.styles.size());
        obstacles.styles.insert(obstacles.styles.end(), pattern->styles().begin(), pattern->styles().end());
        return first;
    };
    phaseStyles.clear();
    // The numbers of styles are hashed, and an export does not hold the phases of a boss that is switched off.
    static const Boss unset;
    for (const BossPhase& each : (arena->boss.enabled ? arena->boss : unset).phases)
        std::ranges::transform(each.patterns(), std::back_inserter(phaseStyles.emplace_back()), addStylesOf);
    enemyStyles.clear();
    for (const Enemy& each : arena->enemies)
        enemyStyles.push_back(addStylesOf(each.pattern));
    for (const Wave& wave : arena->waves)
        enemyStyles.insert(enemyStyles.end(), wave.count, addStylesOf(wave.pattern));
}

double World::radiusOf(int id) const {
    if (id == playerId)
        return arena->player.radius;
    if (id == bossId)
        return arena->boss.radius;
    return enemy(id).radius;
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
        *this = World(arena, tick + 1, start);
        return;
    }
    ++tick;
    events.clear();
    cancelled.clear();
    aim = input.aim;
    if (player().alive())
        movePlayer(input);
    std::erase_if(lenses, [&](const StandingLens& each) {
        return tick - each.placedAt >= toTicks(arena->player.lens->play.lifetime);
    });

    obstacles.lenses.clear();
    for (const StandingLens& each : lenses)
        obstacles.lenses.push_back(each.lens);
    moveFoes();
    fireInto({barrage, 0, tick});
    impacts = barrage.step(obstacles, tick);
    for (const Impact& impact : impacts)
        land(impact, input.has(Input::Invulnerable));
    if (isBombing())
        cancelBullets();
    graze();

    const bool hadFoes = arena->boss.enabled || !foes->empty();
    Outcome now = Outcome::Playing;
    if (!player().alive())
        now = Outcome::Lost;
    else if (hadFoes && !anyFoeLeft())
        now = Outcome::Won;
    if (outcome != now) {
        outcome = now;
        endedAt = tick;
    }
}

Vec2 World::playerAfter(int buttons) const {
    const Player& rules = arena->player;
    const double speed = rules.speed * ((buttons & Input::Focus) != 0 ? rules.focus : 1);
    return slide(obstacles.walls, arena->bounds(), player().position, walkDirection(buttons) * (speed * tickSeconds),
                 rules.radius + playerWallGap);
}

void World::movePlayer(const Input& input) {
    const Player& rules = arena->player;
    Actor& self = actors[playerId];
    focused = input.has(Input::Focus);
    self.position = playerAfter(input.buttons);
    if (rules.fires == Player::Fire::AtCursor)
        self.facing = unitOr(aim - self.position, self.facing);
    if (input.has(Input::Bomb) && bombsLeft() > 0 && !isBombing() && outcome == Outcome::Playing) {
        ++bombsUsed;
        bombedAt = tick;
        events.push_back({.type = Event::Type::Bomb, .actor = playerId, .point = self.position});
    }

    for (std::size_t i = 0; i < itemsTakenAt.size(); ++i)
        if (itemsTakenAt[i] == never && glm::distance(arena->items[i].at, self.position) < pickupReach + rules.radius) {
            itemsTakenAt[i] = tick;
            events.push_back({.type = Event::Type::Pickup, .actor = playerId, .point = arena->items[i].at});
        }

    const Item* item = activeItem();
    reload -= tickSeconds * (item ? item->fireRate : 1);
    if (input.has(Input::Fire) && reload <= 0) {
        shoot();
        reload += rules.fireInterval;
    }
    reload = std::max(reload, 0.0);

    const PlayerLens& lens = rules.lens->play;
    if (input.has(Input::PlaceLens) && rules.lens && tick - lensPlacedAt >= std::max(toTicks(lens.cooldown), 1)) {
        if (lenses.size() == mostLenses)
            lenses.erase(lenses.begin());
        const Vec2 at = arena->bounds().nearest(aim);
        const PlacedLens placed{.at = at,
                                .axis = unitOr(at - self.position, self.facing),
                                .focal = lens.focal,
                                .aperture = lens.aperture,
                                .gain = lens.gain};
        lenses.push_back({.lens = placed, .placedAt = tick});
        lensPlacedAt = tick;
    }
}

void World::shoot() {
    const Player& rules = arena->player;
    const Actor& self = player();
    const Item* item = activeItem();
    for (int gun = 0; gun < rules.guns; ++gun) {
        const double across = (gun - (rules.guns - 1) / 2.0) * gunGap;
        barrage.bullets.add(
            {.position = across == 0 ? self.position : self.position + perpendicular(self.facing) * across,
             .heading = self.facing,
             .speed = rules.bulletSpeed,
             .born = tick,
             .expires = tick + playerShotTicks,
             .power = item ? item->damage : 1});
    }
}

void World::graze() {
    const Player& rules = arena->player;
    BulletField& bullets = barrage.bullets;
    for (std::size_t i = 0; rules.graze > 0 && player().alive() && i < bullets.size(); ++i) {
        const BulletField::Detail& detail = bullets.detail(i);
        if (bullets.record(i).grazed || detail.style >= obstacles.styles.size() ||
            !obstacles.styles[detail.style].hostile)
            continue;
        const double reach = rules.radius + rules.graze + obstacles.styles[detail.style].bullet->hitRadius;
        if (!entersDisc(bullets.position(i), -bullets.lastStep(i), player().position, reach))
            continue;
        bullets.record(i).grazed = true;
        ++grazes;
        score = static_cast<int>(std::min<double>(1.0 * score + rules.grazeScore, 1e9));
        events.push_back({.type = Event::Type::Graze,
                          .actor = playerId,
                          .point = bullets.position(i),
                          .heading = bullets.heading(i)});
    }
}

void World::cancelBullets() {
    events.push_back({.type = Event::Type::Cancel, .actor = bossId, .point = actors[bossId].position});
    std::ranges::copy(barrage.cancelHostile(obstacles.styles), std::back_inserter(cancelled));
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
        if (outcome == Outcome::Won || isBombing() || tick - actor.hurtAt < toTicks(arena->player.grace))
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
    if (impact.target == bossId && arena->boss.phases[phase].cancels)
        cancelBullets();
    events.push_back({.type = Event::Type::Death, .actor = impact.target, .point = actor.position});
    if (impact.target != playerId)
        score += impact.target == bossId ? arena->boss.score : enemy(impact.target).score;
}

std::string World::hash() const {
    Digest digest;
    for (const int number : {tick, startedAt, score, hitsTaken, lensPlacedAt})
        digest.add(number);
    digest.add(reload);
    // Only once they are used, which keeps the hashes of runs that never do.
    if (grazes > 0 || bombsUsed > 0 || earliestPhase > 0)
        for (const int number : {grazes, bombsUsed, bombedAt, earliestPhase})
            digest.add(number);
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
