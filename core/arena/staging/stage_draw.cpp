#include "core/arena/staging/flourishes.h"
#include "core/arena/staging/looks.h"
#include "core/arena/staging/scenery.h"
#include "core/arena/staging/stage.h"

#include <algorithm>
#include <numeric>

// How a stage draws the world. What it gathers from tick to tick is in stage.cpp.
namespace shotglass {
namespace {

using Mark = StrokeDraw::Shape;

constexpr double arrivalSeconds = 0.6;
constexpr double deathSeconds = 0.6;
constexpr std::size_t mostBulletHitBoxes = 2000;
constexpr Color hitBoxColor = Color::hex(0x5dff8f);

void drawLenses(const World& world, DrawList& list) {
    StrokeDraw glass{Blend::Additive};
    const Lens& preset = *world.arena->player.lens;
    for (const auto& [standing, placedAt] : world.lenses) {
        const double age = toSeconds(world.tick - placedAt);
        const double fade = saturate((preset.play.lifetime - age) * 2);
        const Color color = preset.colors.color(standing.gain);
        const Vec2 half = (standing.rim(1) - standing.at) * glm::smoothstep(-0.05, 0.15, age);
        const double height = std::min(standing.aperture * 0.2, -floorLift);
        // An upright ellipse of glass, filled with faint level lines.
        for (int degrees = 0; degrees < 360; degrees += 10) {
            const Vec2 from = direction(degrees);
            const Vec2 to = direction(degrees + 10);
            glass.add(Mark::Line, standing.at + half * from.x, standing.at + half * to.x, 0.9,
                      mix(color, white, 0.5).faded(0.8 * fade), from.y * height);
            glass.strokes.back().to.z = static_cast<float>(to.y * height);
        }
        for (int row = -4; row <= 4; ++row) {
            const Vec2 reach = half * std::sqrt(1 - row * row / 20.0);
            glass.add(Mark::Glow, standing.at - reach, standing.at + reach, height * 0.45, color.faded(0.16 * fade),
                      row * height / 4.8);
        }
        glass.spot(Mark::Ring, standing.at + standing.axis * standing.focal, 4, color.faded(0.6 * fade));
    }
    list.add(std::move(glass));
}

void drawTestOverlays(const World& world, const StageOptions& options, DrawList& list) {
    StrokeDraw marks;
    for (int id = 0; id < std::ssize(world.actors); ++id) {
        const Actor& actor = world.actors[id];
        if (!actor.alive())
            continue;
        if (options.hitBoxes)
            marks.circle(actor.position, world.radiusOf(id), 1.5, hitBoxColor);
        if (options.sightCones && id >= World::firstEnemyId)
            for (const Vec2 end : world.sightRays(id))
                marks.line(actor.position, end, 1, Color::hex(actor.sawAt == world.tick ? 0xff6060 : 0xffe680, 110));
        const std::vector<Vec2> path = options.paths && id != World::playerId ? world.pathOf(id) : std::vector<Vec2>();
        for (std::size_t i = 1; i < path.size(); ++i)
            marks.line(path[i - 1], path[i], 2, Color::hex(0x60d0ff));
    }
    for (std::size_t i = 0;
         options.hitBoxes && i < std::min<std::size_t>(world.barrage.bullets.size(), mostBulletHitBoxes); ++i)
        if (const std::size_t style = world.barrage.bullets.detail(i).style; style < world.obstacles.styles.size())
            marks.circle(world.barrage.bullets.position(i), world.obstacles.styles[style].bullet->hitRadius, 1,
                         hitBoxColor);
    list.add(std::move(marks));
}

} // namespace

void Stage::drawFloor(const World& world, DrawList& list) {
    const ArenaLook& look = world.arena->look;
    const ImagePtr ground = look.ground ? look.ground->first() : nullptr;
    const Vec2 period = look.tile * (ground ? Vec2(ground->size()) / (1.0 * ground->width) : Vec2(64));
    list.add(FloorDraw{.box = world.arena->bounds(),
                       .tile = look.tile,
                       .shift = glm::mod(look.scroll * toSeconds(world.tick), period),
                       .color = look.floor,
                       .lines = look.lines,
                       .ambient = look.ambient,
                       .image = ground});
}

void Stage::drawWalls(const World& world, DrawList& list) const {
    list.add(MeshDraw{.mesh = walls, .ambient = world.arena->look.ambient});
}

void Stage::drawExplosions(const World& world, DrawList& list) const {
    drawSparks(world, list);
    bursts.draw(world.tick, list);
}

void Stage::drawGround(const World& world, DrawList& list) const {
    const ArenaLook& look = world.arena->look;
    drawFloor(world, list);
    StrokeDraw shadows;
    for (int id = 0; id < std::ssize(effects); ++id) {
        if (const Ref<Trail> trail = lookOf(*world.arena, id).trail) {
            TrailDraw wake = effects[id].wake.draw(trail.shared(), world.arena->bounds());
            wake.lift = floorLift;
            list.add(std::move(wake));
        }
        if (world.actors[id].alive() && !look.isArcade())
            shadows.spot(Mark::Shadow, world.actors[id].position, std::max(world.radiusOf(id), 18.0) * 1.1,
                         black.faded(0.55), floorLift);
    }
    list.add(std::move(shadows));
    if (look.isArcade())
        drawContactShadows(world, list);
    drawWalls(world, list);
}

void Stage::drawActor(const World& world, int id, const StageOptions& options, DrawList& list) const {
    const Actor& actor = world.actors[id];
    const ActorLook look = lookOf(*world.arena, id);
    const double seconds = toSeconds(world.tick - world.startedAt);
    const double sinceDown = actor.alive() ? 0 : toSeconds(world.tick - actor.diedAt);
    const double throes = id == World::bossId && world.arena->look.isArcade() ? toSeconds(deathTicks) : 0;
    const double sinceDeath = std::max(sinceDown - throes, 0.0);
    const double burning = sinceDeath == 0 && throes > 0 ? sinceDown / throes : 0;
    const Vec2 at = burning > 0 ? actor.position + direction(world.tick * 137.0) * (2 + 4 * burning) : actor.position;
    // A large boss that is hit all the time would be white all the time.
    const double hurt = (throes > 0 ? 0.22 : 0.7) * saturate(1 - (world.tick - actor.hurtAt) / 5.0);
    const double flash = (options.flicker ? hurt : 0) + 0.7 * burning;
    if (id == World::bossId && !look.sprite && sinceDeath < deathSeconds / 2) {
        const Boss& boss = world.arena->boss;
        const Vec2 facing = turned(
            actor.facing, direction(std::sin(seconds * 1.3) * 25 + (world.bossAwake() ? 0 : 60) + sinceDeath * 1500));
        list.add(MeshDraw{.mesh = teapotMesh(),
                          .at = at,
                          .facing = facing,
                          .scale = boss.size / 2 * (1 - sinceDeath / deathSeconds * 2),
                          .ambient = world.arena->look.ambient,
                          .tint = boss.phases[world.bossPhase()].color,
                          .flash = throes > 0 ? flash : flash * 0.4,
                          .pixelSize = boss.pixelSize});
    } else if (look.sprite && sinceDeath < deathSeconds) {
        SpriteDraw sprite{.pose = morphed(look.sprite->pose(seconds), *look.sprite, world.tick),
                          .at = at,
                          .flash = flash,
                          .snap = true};
        sprite.pose.turn = turnOf(look.front, list.camera.project(actor.facing));
        const double arriving = options.arriving && world.start.phase == 0 ? 1 - seconds / arrivalSeconds : 0;
        if (sinceDeath > 0 || (!actor.alive() && throes == 0) || (actor.alive() && arriving > 0)) {
            sprite.pose.motion = actor.alive() ? Motion::Teleport : Motion::Explode;
            sprite.pose.progress = actor.alive() ? arriving : sinceDeath / deathSeconds;
            if (throes > 0)
                sprite.pose.blast = {.speed = 1.4, .scatter = 0.8, .chunk = 7, .linger = 0.6};
        }
        list.add(std::move(sprite));
    } else if (id != World::bossId && actor.alive()) {
        StrokeDraw marker;
        marker.spot(Mark::Ring, actor.position, std::max(world.radiusOf(id), 10.0),
                    Color::hex(id == World::playerId ? 0x6fd3ff : 0xff7a7a));
        list.add(std::move(marker));
    }
    if (look.shield && (actor.alive() || sinceDown < look.shield->burst)) {
        const double health =
            actor.alive() && !options.flicker ? 1 : actor.health / std::max(world.fullHealthOf(id), 1e-9);
        constexpr int flickerStagger = 977; // In ticks, so that no two shields flicker in step.
        ShieldDraw dome(look.shield.shared(), effects[id].grid, world.tick + id * flickerStagger, health, sinceDown);
        dome.at = actor.position;
        drawShield(std::move(dome), list);
    }
}

void Stage::drawSparks(const World& world, DrawList& list) const {
    StrokeDraw sparks;
    StrokeDraw flashes{Blend::Additive};
    for (const Shower& shower : showers) {
        const bool isDebris = shower.event.type == Event::Type::WallHit || shower.event.type == Event::Type::Graze;
        const Sparks& style = sparksOf(*world.arena, shower.event);
        const double size = showerScale(shower.event);
        const double age = toSeconds(world.tick - shower.tick);
        if (!isDebris && style.count > 0)
            flashes.spot(Mark::Glow, shower.event.point, 90 * size,
                         mix(style.color, style.fadeTo, 0.4).faded(saturate(1 - age * 4)));
        Random random(world.arena->seed, shower.seed);
        for (int i = 0; i < style.count * size; ++i) {
            const double life = age / (style.lifetime * random.between(0.5, 1));
            const Vec2 heading =
                isDebris ? turned(-shower.event.heading, direction(random.within(70))) : direction(random.within(180));
            const double speed = style.speed * random.between(0.2, 1) * size;
            const double width = std::ceil(style.size * random.between(0.5, 1) * (1 - life * life));
            const double lift = std::max(floorLift, (random.between(0.2, 1) * style.speed - 220 * age) * age);
            if (life < 1)
                sparks.spot(Mark::Square, shower.event.point + heading * (speed * age * (1 - life / 2)), width / 2,
                            mix(style.color, style.fadeTo, std::floor(life * 4) / 3), lift);
        }
    }
    list.add(std::move(flashes));
    list.add(std::move(sparks));
}

void Stage::drawBackground(const World& world, DrawList& list) {
    const Arena& arena = *world.arena;
    const double seconds = toSeconds(world.tick);
    if (arena.look.sky)
        drawSky(arena.look.sky->first(), std::max(arena.look.pixel, 1.0), list);
    if (arena.look.clouds && arena.look.clouds->clouds.cover > 0) {
        list.camera.zoom = arena.look.pixel > 0 ? list.camera.zoom * arena.look.pixel
                                                : std::max(1.0, std::round(list.camera.zoom * 2));
        const Box sky = list.visible();
        list.add(TrailDraw{.trail = arena.look.clouds.shared(),
                           .box = {glm::floor(sky.low), glm::ceil(sky.high)},
                           .ground = glm::round(arena.look.clouds->clouds.wind * seconds)});
    }
}

void Stage::drawItems(const World& world, DrawList& list) const {
    const Arena& arena = *world.arena;
    const double seconds = toSeconds(world.tick);
    for (std::size_t i = 0; i < arena.items.size(); ++i) {
        const Item& item = arena.items[i];
        if (world.itemsTakenAt[i] != never)
            continue;
        StrokeDraw beacon{Blend::Additive};
        beacon.spot(Mark::Glow, item.at, 36 + 4 * std::sin(seconds * 4), Color::hex(0xffd166, 110));
        list.add(std::move(beacon));
        if (item.sprite)
            list.add(SpriteDraw{
                .pose = morphed(item.sprite->pose(seconds), *item.sprite, world.tick), .at = item.at, .snap = true});
    }
}

void Stage::draw(const World& world, const StageOptions& options, DrawList& list) const {
    const Arena& arena = *world.arena;
    const Camera flat = list.camera;
    list.background = over(arena.look.background, list.background.value_or(Color{}));
    list.screen.resolution = options.screenFor(arena.look, list.size);
    if (arena.look.palette)
        list.screen.palette = arena.look.palette->table();
    if (const double left = 1 - toSeconds(world.tick - wobbledAt) / arena.wobble.duration; left > 0 && options.wobble) {
        list.screen.wobble = arena.wobble.amount * left * flat.zoom;
        list.screen.wobblePhase = toSeconds(world.tick - wobbledAt) * arena.wobble.frequency * 2 * pi;
    }
    drawBackground(world, list);
    list.camera = angled(flat, arena);
    // What flies in from outside is not seen before it is in.
    const std::optional<Box> clip = list.clip;
    if (arena.edges == Arena::Edges::Open && list.camera.isFlat())
        clipTo(arena.bounds(), list);
    drawGround(world, list);
    drawItems(world, list);
    std::vector<int> farToNear(world.actors.size());
    std::iota(farToNear.begin(), farToNear.end(), 0);
    const auto nearness = [&](int id) { return list.camera.toScreen(world.actors[id].position).y; };
    std::stable_sort(farToNear.begin(), farToNear.end(), [&](int a, int b) { return nearness(a) < nearness(b); });
    // Seen from above, its own fire would hide a boss.
    const bool bossIsOnTop = arena.look.isArcade() && list.camera.isFlat();
    for (const int id : farToNear)
        if (id != World::bossId || !bossIsOnTop)
            drawActor(world, id, options, list);

    if (!arena.look.isArcade())
        drawLenses(world, list);
    for (std::size_t i = 0; arena.look.isArcade() && i < world.lenses.size(); ++i) {
        const auto crossed = crossedAt.find(world.lenses[i].placedAt);
        drawUprightGlass(world, world.lenses[i], world.tick - (crossed == crossedAt.end() ? never : crossed->second),
                         list);
    }
    drawSparks(world, list);
    world.barrage.draw(world.obstacles.styles, world.tick, list, arena.player.lens->colors.boostColors());
    if (bossIsOnTop)
        drawActor(world, World::bossId, options, list);
    bursts.draw(world.tick, list);
    drawShockWave(world, bombPlace, world.tick - world.bombedAt, Color::hex(0x4fb8ff), options.flicker, list);
    if (const Actor& boss = world.actors[World::bossId]; arena.look.isArcade())
        drawShockWave(world, boss.position, world.tick - boss.diedAt - deathTicks, Color::hex(0x58c8ff),
                      options.flicker, list);
    if ((world.focused || options.hitCircle) && world.player().alive())
        drawHitCircle(world, list);
    drawTestOverlays(world, options, list);
    list.clip = clip;
    list.camera = flat;
}

} // namespace shotglass
