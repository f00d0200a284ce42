#include "core/arena/rules/world.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr std::size_t mostLenses = 16;

} // namespace

World::World(std::shared_ptr<const Arena> arena, int firstTick, const Start& start)
    : foes(std::move(arena), start, firstTick) {
    takeArena(true);
    barrage.bullets.added.emplace();
    happened = foes.step({ship.position}, {barrage, obstacles, firstTick});
}

void World::adopt(std::shared_ptr<const Arena> edited) {
    const Player& before = arena()->player;
    const bool startsOtherwise = before.at != edited->player.at || before.health != edited->player.health;
    foes.adopt(std::move(edited));
    barrage.fault.reset();
    takeArena(startsOtherwise);
}

void World::takeArena(bool placesPlayer) {
    const Player& rules = arena()->player;
    if (placesPlayer)
        static_cast<Actor&>(ship) = {.position = rules.at, .health = rules.health};
    ship.body = &foes.cast().player;
    if (rules.fires == Player::Fire::Up)
        ship.facing = walkDirection(*arena(), Input::Up);
    ship.itemsTakenAt.resize(arena()->items.size(), never);
    obstacles = foes.obstacles();
    obstacles.lensesBendHostile = rules.lens->play.bendsEnemyBullets;
}

void World::step(const Input& input) {
    const int now = tick() + 1;
    if (input.has(Input::Restart)) {
        *this = World(arena(), now, foes.start());
        return;
    }
    std::vector<Event> ownEvents;
    barrage.bullets.added.emplace();
    obstacles.targets.clear();
    if (ship.alive()) {
        steer(input, now, ownEvents);
        obstacles.targets.push_back(ship.target());
    }
    std::erase_if(ship.lenses, [&](const StandingLens& each) {
        return now - each.placedAt >= toTicks(arena()->player.lens->play.lifetime);
    });
    obstacles.lenses.clear();
    for (const StandingLens& each : ship.lenses)
        obstacles.lenses.push_back(each.lens);

    const Encounter::Bullets bullets{barrage, obstacles, now};
    happened = foes.step({ship.position, ship.alive()}, bullets);
    happened.events.insert(happened.events.begin(), ownEvents.begin(), ownEvents.end());
    for (const Impact& impact : happened.impacts)
        if (impact.target == playerId && ship.alive())
            hitPlayer(impact, input.has(Input::Invulnerable));
    if (isBombingAt(now))
        cancelHostileBullets(bullets, happened);
    graze();

    const bool isWon = foes.hasFoes() && !foes.anyFoeLeft();
    const Outcome reached = !ship.alive() ? Outcome::Lost : isWon ? Outcome::Won : Outcome::Playing;
    if (std::exchange(result, reached) != reached)
        resultSince = now;
}

void World::steer(const Input& input, int now, std::vector<Event>& events) {
    const Player& rules = arena()->player;
    ship.focused = input.has(Input::Focus);
    ship.position = playerAfter(*arena(), obstacles.walls, ship.position, input.buttons);
    if (rules.fires == Player::Fire::AtCursor)
        ship.facing = unitOr(Vec2(input.aim) - ship.position, ship.facing);
    if (input.has(Input::Bomb) && bombsLeft() > 0 && !isBombingAt(now) && result == Outcome::Playing) {
        ++ship.bombsUsed;
        ship.bombedAt = now;
        events.push_back({Event::Type::Bomb, playerId, ship.position});
    }
    ship.pickUp(*arena(), ship.position, now, events);
    ship.shoot(*arena(), input.has(Input::Fire), {.position = ship.position, .heading = ship.facing, .born = now},
               barrage.bullets);
    if (input.has(Input::PlaceLens) && rules.lens)
        placeLens(input.aim, now);
}

void World::placeLens(Vec2 aim, int now) {
    const PlayerLens& lens = arena()->player.lens->play;
    if (now - ship.lensPlacedAt < std::max(toTicks(lens.cooldown), 1))
        return;
    if (ship.lenses.size() == mostLenses)
        ship.lenses.erase(ship.lenses.begin());
    const Vec2 at = arena()->bounds().nearest(aim);
    const PlacedLens placed{.at = at,
                            .axis = unitOr(at - ship.position, ship.facing),
                            .focal = lens.focal,
                            .aperture = lens.aperture,
                            .gain = lens.gain};
    ship.lenses.push_back({placed, now});
    ship.lensPlacedAt = now;
}

void World::hitPlayer(const Impact& impact, bool invulnerable) {
    happened.events.push_back(eventOf(Event::Type::Hit, impact));
    if (result == Outcome::Won || isBombingAt(tick()) || tick() - ship.hurtAt < toTicks(arena()->player.grace))
        return;
    ++ship.hitsTaken;
    ship.hurtAt = tick();
    if (!invulnerable)
        ship.takeDamage(impact, tick(), happened.events);
}

void World::graze() {
    constexpr double highestScore = 1e9;
    const Player& rules = arena()->player;
    BulletField& bullets = barrage.bullets;
    for (std::size_t i = 0; rules.graze > 0 && ship.alive() && i < bullets.size(); ++i) {
        const BulletField::Detail& detail = bullets.detail(i);
        if (bullets.record(i).grazed || detail.style >= obstacles.styles.size() ||
            !obstacles.styles[detail.style].hostile)
            continue;
        const double reach = rules.radius + rules.graze + obstacles.styles[detail.style].bullet->hitRadius;
        if (!entersDisc(bullets.position(i), -bullets.lastStep(i), ship.position, reach))
            continue;
        bullets.record(i).grazed = true;
        ++ship.grazes;
        ship.grazeScore = static_cast<int>(std::min(1.0 * ship.grazeScore + rules.grazeScore, highestScore));
        happened.events.push_back({Event::Type::Graze, playerId, bullets.position(i), bullets.heading(i)});
        happened.grazes.push_back(snapshotOf(bullets, i, obstacles.styles[detail.style]));
    }
}

void PlayerActor::digest(Digest& into) const {
    Actor::digest(into);
    for (const int number : {int{focused}, hitsTaken, grazes, grazeScore, bombsUsed, bombedAt, lensPlacedAt})
        into.add(number);
    into.add(reload);
    for (const int takenAt : itemsTakenAt)
        into.add(takenAt);
    for (const auto& [lens, placedAt] : lenses) {
        into.add(placedAt);
        for (const double value : {lens.at.x, lens.at.y, lens.axis.x, lens.axis.y})
            into.add(value);
    }
}

std::string World::hash() const {
    Digest digest;
    digest.add(static_cast<int>(result));
    digest.add(resultSince);
    ship.digest(digest);
    foes.digest(digest);
    barrage.digest(digest);
    return digest.text();
}

} // namespace shotglass
