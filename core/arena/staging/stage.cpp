#include "core/arena/staging/stage.h"

#include "core/arena/staging/marks.h"
#include "core/arena/staging/scenery.h"

#include <algorithm>

namespace shotglass {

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
    shown.fit(world.encounter(), &world.player());
    if (std::exchange(wallsFrom, world.arena()) != world.arena())
        walls = std::make_shared<const MeshDraw::Mesh>(wallMesh(*wallsFrom));
}

void Stage::follow(const World& world, const Input& input) {
    const StepEvents& step = world.lastStep();
    const int tick = world.tick();
    fit(world);
    if (input.has(Input::Morph))
        shown.morph(tick);
    shown.bursts.follow(world.barrage.bullets, world.obstacles.styles, step.impacts, tick);
    shown.bursts.cancelled(step.cancelled, world.obstacles.styles, world.arena()->cancel, tick);
    shown.follow(world.encounter(), step.events, &world.player());
    throwDebris(world);
    followLenses(world);
    for (const Event& event : step.events) {
        if (event.type == Event::Type::Damage && event.actor == playerId)
            wobbledAt = tick;
        if (event.type == Event::Type::Bomb)
            bombPlace = event.point;
    }
    if (tick - world.encounter().foe(bossId).diedAt == Figures::bossDeathTicks)
        wobbledAt = tick;
}

void Stage::throwDebris(const World& world) {
    constexpr int mostFromWallsInATick = 6;
    const Ref<Burst>& debris = world.arena()->debris;
    if (!debris)
        return;
    const auto throwAt = [&](Vec2 point, Vec2 heading) {
        shown.bursts.start(debris.shared(), {.at = point, .heading = unitOr(heading, {1, 0})}, world.tick());
    };
    int fromWalls = 0;
    for (const Impact& impact : world.lastStep().impacts)
        if (impact.target == Impact::wall && !world.obstacles.styles[impact.style].bullet->bursts.impact &&
            ++fromWalls <= mostFromWallsInATick)
            throwAt(impact.point, impact.heading);
    for (const Event& event : world.lastStep().events)
        if (event.type == Event::Type::Graze)
            throwAt(event.point, event.heading);
}

void Stage::followLenses(const World& world) {
    const BulletField& bullets = world.barrage.bullets;
    const std::vector<StandingLens>& lenses = world.player().lenses;
    if (lenses.empty())
        return crossedAt.clear();
    for (std::size_t i = 0; i < bullets.size(); ++i)
        if (const int lens = bullets.detail(i).lens; lens >= 0 && lens < std::ssize(lenses)) {
            const PlacedLens& crossed = lenses[lens].lens;
            if (std::abs(glm::dot(bullets.position(i) - crossed.at, crossed.axis)) <= glm::length(bullets.lastStep(i)))
                crossedAt[lenses[lens].placedAt] = world.tick();
        }
}

void Stage::drawPlay(const World& world, const StageOptions& options, DrawList& list) const {
    const Arena& arena = *world.arena();
    const Encounter& encounter = world.encounter();
    const int tick = world.tick();
    std::vector<const Actor*> actors = actorsOf(encounter, &world.player());
    drawGround(encounter, &world.player(), shown, walls, options.back, list);
    shown.drawItems(encounter, world.player(), list);
    if (options.bullets)
        shown.bursts.trails.draw(tick - options.back, list);

    std::ranges::stable_sort(actors, {}, [&](const Actor* actor) { return list.camera.toScreen(actor->position).y; });
    // Seen from above, its own fire would hide a boss.
    const Actor& boss = encounter.foe(bossId);
    const bool bossIsOnTop = list.camera.isFlat();
    for (const Actor* actor : actors)
        if (actor != &boss || !bossIsOnTop)
            shown.draw(encounter, *actor, options, list);
    for (const StandingLens& standing : world.player().lenses) {
        const auto crossed = crossedAt.find(standing.placedAt);
        drawLens(world, standing, tick - (crossed == crossedAt.end() ? never : crossed->second), list);
    }
    if (options.bullets)
        world.barrage.draw(world.obstacles.styles, tick, list, arena.player.lens->colors.boostColors(), options.back);
    if (bossIsOnTop)
        shown.draw(encounter, boss, options, list);
    shown.bursts.draw(tick - options.back, list);
    drawShockWave(arena, bombPlace, tick - world.player().bombedAt, Color::hex(0x4fb8ff), options.flicker, list);
    drawShockWave(arena, boss.position, tick - boss.diedAt - Figures::bossDeathTicks, Color::hex(0x58c8ff),
                  options.flicker, list);
    if ((world.player().focused || options.hitCircle) && world.player().alive())
        drawHitCircle(arena.player, shown.placeOf(world.player(), options.back), list);
    drawTestOverlays(world, options, list);
}

void Stage::draw(const World& world, const StageOptions& options, DrawList& list) const {
    const Arena& arena = *world.arena();
    const Camera flat = list.camera;
    list.background = over(arena.look.background, list.background.value_or(Color{}));
    list.screen.resolution = options.screenFor(arena.look, list.size);
    if (arena.look.palette)
        list.screen.palette = arena.look.palette->table();
    const double sinceWobble = toSeconds(world.tick() - wobbledAt);
    if (options.wobble && sinceWobble < arena.wobble.duration) {
        list.screen.wobble = arena.wobble.amountAfter(sinceWobble) * flat.zoom;
        list.screen.wobblePhase = arena.wobble.phaseAfter(sinceWobble);
    }

    drawBackground(arena.look, world.tick(), list);
    list.camera = angled(flat, arena);
    // What flies in from outside is not seen before it is in.
    const std::optional<Box> clip = list.clip;
    if (arena.edges == Arena::Edges::Open && list.camera.isFlat())
        clipTo(arena.bounds(), list);
    drawPlay(world, options, list);
    list.clip = clip;
    list.camera = flat;
}

} // namespace shotglass
