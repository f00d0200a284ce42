#include "core/arena/rules/encounter.h"

#include "core/arena/rules/sight.h"

#include <algorithm>

namespace shotglass {
namespace {

bool isLeft(const FoeActor& foe) {
    return foe.alive() || foe.isToCome;
}

} // namespace

void cancelHostileBullets(const Encounter::Bullets& bullets, StepEvents& happened) {
    std::ranges::copy(bullets.barrage.cancelHostile(bullets.obstacles.styles), std::back_inserter(happened.cancelled));
}

Encounter::Encounter(std::shared_ptr<const Arena> arena, const Start& start, int first)
    : begin(start), firstTick(first), now(first - 1) {
    adopt(std::move(arena));
    // A boss that waits would have found the others gone.
    if (begin.phase > 0 && foe(bossId).rules().waits)
        for (FoeActor& other : std::span(actors).subspan(1)) {
            other.health = 0;
            other.isToCome = false;
        }
}

void Encounter::adopt(std::shared_ptr<const Arena> edited) {
    if (played && (played->bounds() != edited->bounds() || walls != edited->wallBoxes()))
        navigators.clear();
    played = std::move(edited);
    walls = played->wallBoxes();
    // It is kept until the actors have been compared: those whose start has been edited start again.
    const std::shared_ptr<const Cast> earlier = std::exchange(whoPlays, std::make_shared<const Cast>(*played));
    const std::size_t known = actors.size();
    actors.resize(cast().foes.size());
    for (std::size_t i = 0; i < actors.size(); ++i) {
        FoeActor& actor = actors[i];
        if (i >= known || actor.body->at != cast().foes[i].at || actor.body->health != cast().foes[i].health)
            actor = placed(bossId + static_cast<int>(i));
        actor.body = &cast().foes[i];
        const int lastPhase = static_cast<int>(actor.rules().phases.size()) - 1;
        actor.phase = std::min(actor.phase, lastPhase);
        actor.earliestPhase = std::min(actor.earliestPhase, lastPhase);
    }
}

FoeActor Encounter::placed(int id) const {
    const Foe& rules = cast().foes[id - bossId];
    FoeActor actor{{.id = id, .body = &rules, .position = rules.at, .health = rules.health}};
    if (rules.aims)
        actor.facing = unitOr(cast().player.at - rules.at, actor.facing);
    if (actor.presentPhase().move == Foe::Move::Pass) {
        actor.isToCome = true;
        actor.health = 0;
    }
    if (rules.isBoss && begin.phase > 0) {
        actor.phase = actor.earliestPhase = std::min(begin.phase, static_cast<int>(rules.phases.size())) - 1;
        actor.health *= actor.phase == 0 ? 1 : std::max(actor.presentPhase().below, 0.01);
        if (const auto& route = actor.presentPhase().route)
            actor.position = route->points.front();
    }
    return actor;
}

Obstacles Encounter::obstacles() const {
    return {.bounds = cast().bulletBounds,
            .fenced = played->edges == Arena::Edges::Walls,
            .styles = cast().styles,
            .walls = walls,
            .edges = played->bounds()};
}

StepEvents Encounter::step(const Opponent& player, const Bullets& bullets) {
    StepEvents happened;
    const bool moves = ++now > firstTick;
    for (FoeActor& each : actors) {
        if (moves && each.presentPhase().move == Foe::Move::Pass)
            pass(each, happened.events);
        if (!acts(each, player))
            continue;
        followPhases(each, bullets, happened);
        if (player.alive && sees(each, player.at, cast().player.radius, walls))
            each.sawPlayerAt = now;
        if (moves)
            move(each, player);
    }

    std::vector<Obstacles::Target>& targets = bullets.obstacles.targets;
    const std::size_t ownersTargets = targets.size();
    for (FoeActor& each : actors) {
        if (acts(each, player))
            fire(each, player, bullets);
        if (each.alive())
            targets.push_back(each.target());
    }
    bullets.obstacles.aimedAt = player.at;
    happened.impacts = bullets.barrage.step(bullets.obstacles, bullets.tick);
    targets.resize(ownersTargets);
    for (const Impact& impact : happened.impacts)
        if (isFoe(impact.target))
            land(impact, bullets, happened);
    return happened;
}

StepEvents Encounter::hit(const Impact& impact, const Bullets& bullets) {
    StepEvents happened;
    land(impact, bullets, happened);
    return happened;
}

bool Encounter::isAwake(const FoeActor& foe) const {
    const auto isAwaited = [](const FoeActor& other) { return isLeft(other) && !other.rules().waits; };
    return !foe.rules().waits || begin.phase > 0 || foe.hurtAt != never || std::ranges::none_of(actors, isAwaited);
}

bool Encounter::acts(const FoeActor& foe, const Opponent& player) const {
    return foe.alive() && (player.alive || !foe.rules().isBoss) && isAwake(foe);
}

bool Encounter::anyFoeLeft() const {
    return std::ranges::any_of(actors, isLeft);
}

void Encounter::followPhases(FoeActor& foe, const Bullets& bullets, StepEvents& happened) const {
    ++foe.phaseAge;
    if (now > firstTick && foe.phaseTicksLeft().value_or(1) <= 0)
        foe.earliestPhase = foe.phase + 1;
    if (now > firstTick && foe.phase != foe.duePhase()) {
        if (foe.presentPhase().cancels)
            cancelHostileBullets(bullets, happened);
        foe.phase = foe.duePhase();
        foe.phaseAge = foe.firingAge = 0;
        foe.alongRoute = 0;
        foe.emitters.clear();
    }
    if (foe.phaseAge == 0)
        happened.events.push_back(
            {.type = Event::Type::PhaseStart, .actor = foe.id, .point = foe.position, .index = foe.phase});
}

void Encounter::fire(FoeActor& foe, const Opponent& player, const Bullets& bullets) const {
    constexpr int ticksOfFireAfterSeeing = 30;
    const Foe& rules = foe.rules();
    const Foe::Phase& phase = foe.presentPhase();
    const bool hasLostPlayer = rules.sight && now - foe.sawPlayerAt > ticksOfFireAfterSeeing;
    const bool isOutOfView = phase.route && !played->bounds().contains(foe.position);
    if (phase.guns.empty() || hasLostPlayer || isOutOfView)
        return;
    Muzzle muzzle{.at = foe.position,
                  .facing = rules.aims ? foe.facing : Vec2(0, 1),
                  .target = player.at,
                  .seed = static_cast<std::uint32_t>(rules.seed),
                  .shooter = rules.shooter,
                  .radius = rules.fromRim ? rules.radius * 0.95 : 0,
                  .rank = rank()};
    muzzle.socketAt = [&](const std::string& name) -> std::optional<Vec2> {
        const Socket* socket = rules.sprite->socketNamed(name);
        return socket ? std::optional(foe.placingOf(*socket, played->angles()).at) : std::nullopt;
    };
    foe.emitters.resize(phase.guns.size());
    for (std::size_t i = 0; i < phase.guns.size(); ++i) {
        muzzle.firstStyle = bullets.firstStyle + phase.guns[i].firstStyle;
        foe.emitters[i].fire(*phase.guns[i].pattern, foe.firingAge, muzzle, bullets.barrage, bullets.tick);
    }
    ++foe.firingAge;
}

void Encounter::land(const Impact& impact, const Bullets& bullets, StepEvents& happened) {
    FoeActor& victim = actors[impact.target - bossId];
    if (!victim.alive())
        return;
    happened.events.push_back(eventOf(Event::Type::Hit, impact));
    victim.takeDamage(impact, now, happened.events);
    if (victim.alive())
        return;
    points += victim.rules().score;
    if (victim.presentPhase().cancels)
        cancelHostileBullets(bullets, happened);
}

void Encounter::digest(Digest& into) const {
    for (const int number : {now, firstTick, points, begin.phase})
        into.add(number);
    into.add(rank());
    for (const FoeActor& each : actors)
        each.digest(into);
    for (const auto& [radius, navigator] : navigators) {
        const Vec2 goal = navigator.aimedAt().value_or(Vec2(0));
        into.add(goal.x);
        into.add(goal.y);
    }
}

} // namespace shotglass
