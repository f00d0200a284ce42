#include "core/arena/staging/figures.h"

#include "core/arena/staging/scenery.h"

namespace shotglass {
namespace {

constexpr double arrivalSeconds = 0.6;
constexpr double deathSeconds = 0.6;
constexpr double morphSeconds = 0.35;

bool isBoss(const Encounter& encounter, int id) {
    return encounter.isFoe(id) && encounter.foe(id).rules().isBoss;
}

void explode(BurstField& bursts, const Encounter& encounter, Vec2 at, double scale) {
    if (const Ref<Burst>& explosion = encounter.arena()->explosion)
        bursts.start(explosion.shared(), {.at = at, .scale = scale}, encounter.tick());
}

/// `gone` runs from 0 to 1 as it spins away in its death.
MeshDraw teapotOf(const Encounter& encounter, const FoeActor& foe, double gone) {
    const double seconds = toSeconds(encounter.tick() - encounter.startedAt());
    const double turn = std::sin(seconds * 1.3) * 25 + (encounter.isAwake(foe) ? 0 : 60) + gone * 450;
    return {.mesh = teapotMesh(),
            .facing = turned(foe.facing, direction(turn)),
            .scale = foe.rules().teapot->size / 2 * (1 - gone),
            .ambient = encounter.arena()->look.ambient,
            .tint = foe.rules().phases[foe.duePhase()].color,
            .pixelSize = foe.rules().teapot->pixelSize};
}

} // namespace

std::vector<const Actor*> actorsOf(const Encounter& encounter, const Actor* player) {
    std::vector<const Actor*> all(player ? 1 : 0, player);
    for (const FoeActor& foe : encounter.foes())
        all.push_back(&foe);
    return all;
}

void Figures::fit(const Encounter& encounter, const Actor* player) {
    const std::shared_ptr<const Arena>& arena = encounter.arena();
    if (fitted == arena && startedAt == encounter.startedAt())
        return;
    if (startedAt != encounter.startedAt() || fitted->look.scroll != arena->look.scroll)
        traces.clear();
    fitted = arena;
    startedAt = encounter.startedAt();
    for (const Actor* actor : actorsOf(encounter, player)) {
        const Wake fresh(actor->position, toSeconds(encounter.tick()), arena->look.scroll);
        Traces& own = traces.try_emplace(actor->id, Traces{{}, fresh}).first->second;
        own.grid.fit(*actor->body->shield);
        own.wake.at = actor->position;
    }
}

void Figures::follow(const Encounter& encounter, const std::vector<Event>& events, const Actor* player) {
    fit(encounter, player);
    const Arena& arena = *encounter.arena();
    for (const Actor* actor : actorsOf(encounter, player)) {
        Traces& own = traces.at(actor->id);
        if (actor->body->shield)
            own.grid.step(*actor->body->shield, encounter.tick());
        own.lastStep = actor->position - own.lastPlace.value_or(actor->position);
        if (!own.lastPlace && actor->alive() && actor->body->trail && actor->body->trail->isRibbon())
            own.wake.jumpTo(actor->position);
        own.lastPlace = actor->alive() ? std::optional(actor->position) : std::nullopt;
        own.wake.stamped = actor->alive();
        const Vec2 at = actor->alive() ? actor->position : own.wake.at + arena.look.scroll * tickSeconds;
        if (actor->body->trail)
            own.wake.moveTo(*actor->body->trail, at, toSeconds(encounter.tick()));
        own.sockets.follow(
            actor->alive() ? actor->body->sprite.preset.get() : nullptr,
            [&](const Socket& socket) { return actor->placingOf(socket, arena.angles()); }, encounter.tick(),
            arena.look.scroll);
        if (isBoss(encounter, actor->id))
            followBossDeath(encounter, *actor);
    }
    for (const Event& event : events) {
        const Actor* actor = encounter.isFoe(event.actor) ? &encounter.foe(event.actor) : player;
        if (event.type == Event::Type::Death && !isBoss(encounter, event.actor))
            explode(bursts, encounter, event.point, 1);
        if (event.type == Event::Type::Pickup)
            explode(bursts, encounter, event.point, 0.5);
        if (event.type != Event::Type::Hit || !actor || !actor->body->shield)
            continue;
        // The shield is a billboard, so it lights up on the side where the hit appears on screen.
        const Shield& shield = *actor->body->shield;
        const Vec2 side = arena.angles().project(unitOr(event.point - actor->position, -event.heading));
        traces.at(actor->id).grid.hit(shield, unitOr(side, {1, 0}) * shield.stretch * shield.radius, event.damage);
    }
}

void Figures::followBossDeath(const Encounter& encounter, const Actor& boss) {
    constexpr int ticksBetweenBlasts = 7;
    const int since = encounter.tick() - boss.diedAt;
    const double radius = boss.body->radius;
    if (since == bossDeathTicks) {
        // Many of the usual size stay as sharp as the rest of the picture.
        for (int blast = 0; blast < 7; ++blast)
            explode(bursts, encounter, boss.position + direction(blast * 60.0) * (blast == 0 ? 0 : radius * 1.1), 1);
    } else if (since < bossDeathTicks && since % ticksBetweenBlasts == 0) {
        Random random(encounter.arena()->seed, since);
        const double distance = random.between(0.4, 1.1) * radius;
        explode(bursts, encounter, boss.position + direction(random.within(180)) * distance, 0.5);
    }
}

void Figures::morph(int tick) {
    morphedAt = tick;
    ++morphs;
}

SpriteDraw::Pose Figures::morphed(SpriteDraw::Pose pose, const Sprite& sprite, int tick) const {
    const double progress = glm::smoothstep(0.0, morphSeconds, toSeconds(tick - morphedAt));
    pose.to = sprite.lattice(nextTiling(sprite.tiling, morphs));
    pose.from = progress < 1 ? sprite.lattice(nextTiling(sprite.tiling, morphs - 1)) : pose.to;
    pose.morph = progress < 1 ? progress : 0;
    return pose;
}

void Figures::drawItems(const Encounter& encounter, const Arms& arms, DrawList& list) const {
    const double seconds = toSeconds(encounter.tick());
    for (std::size_t i = 0; i < encounter.arena()->items.size(); ++i) {
        const Item& item = encounter.arena()->items[i];
        if (arms.itemsTakenAt[i] != never)
            continue;
        StrokeDraw beacon{Blend::Additive};
        beacon.spot(StrokeDraw::Shape::Glow, item.at, 36 + 4 * std::sin(seconds * 4), Color::hex(0xffd166, 110));
        list.add(std::move(beacon));
        if (item.sprite)
            list.add(SpriteDraw{.pose = morphed(item.sprite->pose(seconds), *item.sprite, encounter.tick()),
                                .at = item.at,
                                .snap = true});
    }
}

void Figures::drawTrail(const Arena& arena, const Actor& actor, double back, DrawList& list) const {
    const Ref<Trail>& trail = actor.body->trail;
    // A ribbon hangs in the air behind its ship, and a wake lies on the floor.
    if (trail)
        traces.at(actor.id).wake.draw(trail.shared(), arena.bounds(), list, trail->isRibbon() ? 0 : floorLift,
                                      back * tickSeconds);
}

void Figures::draw(const Encounter& encounter, const Actor& actor, const StageOptions& options, DrawList& list) const {
    const Body& body = *actor.body;
    const int tick = encounter.tick();
    const bool boss = isBoss(encounter, actor.id);
    const double seconds = toSeconds(tick - encounter.startedAt());
    const double sinceDown = actor.alive() ? 0 : toSeconds(tick - actor.diedAt);
    const double sinceBurst = std::max(sinceDown - (boss ? toSeconds(bossDeathTicks) : 0), 0.0);
    const double burning = boss && sinceBurst == 0 ? sinceDown / toSeconds(bossDeathTicks) : 0;
    const Vec2 place = placeOf(actor, options.back);
    const Vec2 at = burning > 0 ? place + direction(tick * 137.0) * (2 + 4 * burning) : place;
    // A large boss that is hit all the time would be white all the time.
    const double hurt = (boss ? 0.22 : 0.7) * saturate(1 - (tick - actor.hurtAt) / 5.0);
    const double flash = (options.flicker ? hurt : 0) + 0.7 * burning;
    const SocketEffects& sockets = traces.at(actor.id).sockets;
    const double arriving = options.arriving && encounter.start().phase == 0 ? 1 - seconds / arrivalSeconds : 0;
    if (arriving <= 0)
        sockets.draw(false, tick - options.back, place, list);
    const bool isTeapot = encounter.isFoe(actor.id) && encounter.foe(actor.id).rules().teapot;
    if (isTeapot && sinceBurst < deathSeconds / 2) {
        MeshDraw teapot = teapotOf(encounter, encounter.foe(actor.id), sinceBurst / deathSeconds * 2);
        teapot.at = at;
        teapot.flash = flash;
        list.add(std::move(teapot));
    } else if (body.sprite && sinceBurst < deathSeconds) {
        SpriteDraw sprite{
            .pose = morphed(body.sprite->pose(seconds), *body.sprite, tick), .at = at, .flash = flash, .snap = true};
        sprite.pose.turn = actor.spriteTurn(list.camera);
        if (actor.alive() ? arriving > 0 : sinceBurst > 0 || !boss) {
            sprite.pose.motion = actor.alive() ? Motion::Teleport : Motion::Explode;
            sprite.pose.progress = actor.alive() ? arriving : sinceBurst / deathSeconds;
            if (boss)
                sprite.pose.blast = {.speed = 1.4, .scatter = 0.8, .chunk = 7, .linger = 0.6};
        }
        list.add(std::move(sprite));
    } else if (actor.alive()) {
        StrokeDraw marker;
        marker.spot(StrokeDraw::Shape::Ring, place, std::max(body.radius, 10.0),
                    Color::hex(actor.id == playerId ? 0x6fd3ff : 0xff7a7a));
        list.add(std::move(marker));
    }
    if (arriving <= 0)
        sockets.draw(true, tick - options.back, place, list);
    if (body.shield && (actor.alive() || sinceDown < body.shield->burst)) {
        const double health = actor.alive() && !options.flicker ? 1 : actor.health / body.health;
        constexpr int flickerStagger = 977; // In ticks, so that no two shields flicker in step.
        ShieldDraw dome(body.shield.shared(), traces.at(actor.id).grid, tick + actor.id * flickerStagger, health,
                        sinceDown);
        dome.at = place;
        drawShield(std::move(dome), list);
    }
}

} // namespace shotglass
