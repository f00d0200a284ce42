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
    const Box floor = arena.bounds().grown(kerbWidth);
    Box box;
    for (const Vec2 corner : {floor.low, floor.high, Vec2(floor.low.x, floor.high.y), Vec2(floor.high.x, floor.low.y)})
        box = box.including(camera.toScreen(corner, floorLift + kerbHeight))
                  .including(camera.toScreen(corner, floorLift - slabDepth));
    return {glm::floor(box.low) - 4.0, glm::ceil(box.high) + 4.0};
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
    int debris = 0;
    for (const Event& event : world.events) {
        using Type = Event::Type;
        if (event.type == Type::Damage && event.actor == World::playerId)
            wobbledAt = world.tick;
        // A bullet with an impact of its own throws no debris.
        const bool hitsWall = event.type == Type::WallHit && !world.obstacles.styles[event.style].bullet->bursts.impact;
        if (hitsWall)
            ++debris;
        const bool throwsDebris = hitsWall && debris <= debrisPerTick;
        if (event.type == Type::Death || event.type == Type::Pickup || throwsDebris)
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
