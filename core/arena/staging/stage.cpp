#include "core/arena/staging/stage.h"

#include "core/arena/staging/looks.h"
#include "core/arena/staging/scenery.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr std::size_t mostShowers = 200;
constexpr int debrisPerTick = 6;
constexpr double morphSeconds = 0.35;

} // namespace

Box Stage::boundsOf(const Arena& arena) {
    const Camera camera = arena.angles();
    const bool isOpen = arena.edges == Arena::Edges::Open;
    const Box floor = arena.bounds().grown(isOpen ? 0 : kerbWidth);
    Box box;
    for (const Vec2 corner : {floor.low, floor.high, Vec2(floor.low.x, floor.high.y), Vec2(floor.high.x, floor.low.y)})
        box = box.including(camera.toScreen(corner, floorLift + kerbHeight))
                  .including(camera.toScreen(corner, floorLift - slabDepth));
    if (const ArenaLook& look = arena.look; look.pixel > 0 && look.hasScreen())
        return Box::around(glm::round(box.centre() / look.pixel) * look.pixel, Vec2(look.screen) * look.pixel / 2.0);
    return isOpen && camera.isFlat() ? floor : Box{glm::floor(box.low) - 4.0, glm::ceil(box.high) + 4.0};
}

Camera Stage::angled(const Camera& flat, const Arena& arena) {
    return {.origin = flat.origin, .zoom = flat.zoom, .yaw = arena.angles().yaw, .pitch = arena.angles().pitch};
}

void Stage::fit(const World& world) {
    if (startedAt != world.startedAt) {
        startedAt = world.startedAt;
        effects.clear();
    }
    const bool edited = built != world.arena;
    const bool scrollChanged = edited && built && built->look.scroll != world.arena->look.scroll;
    effects.resize(scrollChanged ? 0 : std::min(effects.size(), world.actors.size()));
    while (effects.size() < world.actors.size())
        effects.push_back(
            {{}, Wake(world.actors[effects.size()].position, toSeconds(world.tick), world.arena->look.scroll)});
    if (!edited)
        return;
    built = world.arena;
    walls = std::make_shared<const MeshDraw::Mesh>(wallMesh(*built));
    for (int id = 0; id < std::ssize(effects); ++id) {
        effects[id].grid.fit(*lookOf(*built, id).shield);
        effects[id].wake.at = world.actors[id].position;
    }
}

void Stage::follow(const World& world, const Input& input) {
    fit(world);
    if (input.has(Input::Morph)) {
        morphedAt = world.tick;
        ++morphs;
    }
    for (int id = 0; id < std::ssize(effects); ++id) {
        const ActorLook look = lookOf(*world.arena, id);
        ActorEffects& own = effects[id];
        if (look.shield)
            own.grid.step(*look.shield);
        own.wake.stamped = world.actors[id].alive();
        const Vec2 at =
            own.wake.stamped ? world.actors[id].position : own.wake.at + world.arena->look.scroll * tickSeconds;
        if (look.trail)
            own.wake.moveTo(*look.trail, at, toSeconds(world.tick));
    }
    bursts.follow(world.barrage.bullets, world.obstacles.styles, world.impacts, world.tick);
    bursts.cancelled(world.cancelled, world.obstacles.styles, world.arena->cancel, world.tick);
    followDeath(world);
    followLenses(world);
    int debris = 0;
    for (const Event& event : world.events) {
        using Type = Event::Type;
        if (event.type == Type::Damage && event.actor == World::playerId)
            wobbledAt = world.tick;
        if (event.type == Type::Bomb)
            bombPlace = event.point;
        // A bullet with an impact of its own throws no debris.
        const bool hitsWall = event.type == Type::WallHit && !world.obstacles.styles[event.style].bullet->bursts.impact;
        if (hitsWall)
            ++debris;
        const bool throwsDebris = hitsWall && debris <= debrisPerTick;
        const bool burstsNow =
            event.type == Type::Death && (event.actor != World::bossId || !world.arena->look.isArcade());
        if (burstsNow || event.type == Type::Pickup || event.type == Type::Graze || throwsDebris)
            startShower(world, event, debris);
        const Ref<Shield> shield = event.type == Type::Hit ? lookOf(*world.arena, event.actor).shield : Ref<Shield>();
        if (!shield)
            continue;
        // The shield is a billboard, so it lights up on the side where the hit appears on screen.
        const Vec2 side =
            world.arena->angles().project(unitOr(event.point - world.actors[event.actor].position, -event.heading));
        effects[event.actor].grid.hit(*shield, unitOr(side, {1, 0}) * shield->stretch * shield->radius, event.damage);
    }
    std::erase_if(showers, [&](const Shower& shower) {
        return toSeconds(world.tick - shower.tick) >= sparksOf(*world.arena, shower.event).lifetime;
    });
    while (showers.size() > mostShowers)
        showers.pop_front();
}

void Stage::followDeath(const World& world) {
    constexpr int ticksBetweenBlasts = 7;
    const Actor& boss = world.actors[World::bossId];
    const int since = world.tick - boss.diedAt;
    if (!world.arena->look.isArcade() || since > deathTicks)
        return;
    Random random(world.arena->seed, since);
    const Vec2 somewhere = direction(random.within(180)) * random.between(0.4, 1.1) * world.arena->boss.radius;
    if (since == deathTicks) {
        // Many of the usual size stay as sharp as the rest of the picture.
        for (int blast = 0; blast < 7; ++blast) {
            const Vec2 out = direction(blast * 60.0) * (blast == 0 ? 0 : world.arena->boss.radius * 1.1);
            startShower(world, {.type = Event::Type::Death, .actor = World::firstEnemyId, .point = boss.position + out},
                        blast);
        }
        wobbledAt = world.tick;
    } else if (since % ticksBetweenBlasts == 0) {
        startShower(world, {.type = Event::Type::Pickup, .actor = World::bossId, .point = boss.position + somewhere},
                    0);
    }
}

void Stage::followLenses(const World& world) {
    const BulletField& bullets = world.barrage.bullets;
    if (world.lenses.empty() || !world.arena->look.isArcade())
        return crossedAt.clear();
    for (std::size_t i = 0; i < bullets.size(); ++i)
        if (const int lens = bullets.detail(i).lens; lens >= 0 && lens < std::ssize(world.lenses)) {
            const PlacedLens& crossed = world.lenses[lens].lens;
            if (std::abs(glm::dot(bullets.position(i) - crossed.at, crossed.axis)) <= glm::length(bullets.lastStep(i)))
                crossedAt[world.lenses[lens].placedAt] = world.tick;
        }
}

void Stage::startShower(const World& world, const Event& event, int debris) {
    if (const Ref<Burst>& burst = sparksOf(*world.arena, event).burst)
        return bursts.start(burst.shared(),
                            {.at = event.point, .heading = unitOr(event.heading, {1, 0}), .scale = showerScale(event)},
                            world.tick);
    showers.push_back({.event = event,
                       .tick = world.tick,
                       .seed = static_cast<std::uint32_t>(world.tick * 64 + debris + event.actor)});
}

SpriteDraw::Pose Stage::morphed(SpriteDraw::Pose pose, const Sprite& sprite, int tick) const {
    const double progress = glm::smoothstep(0.0, morphSeconds, toSeconds(tick - morphedAt));
    pose.to = sprite.lattice(nextTiling(sprite.tiling, morphs));
    pose.from = progress < 1 ? sprite.lattice(nextTiling(sprite.tiling, morphs - 1)) : pose.to;
    pose.morph = progress < 1 ? progress : 0;
    return pose;
}

} // namespace shotglass
