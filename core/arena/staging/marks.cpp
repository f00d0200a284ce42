#include "core/arena/staging/marks.h"

#include "core/arena/rules/sight.h"
#include "core/arena/staging/scenery.h"

namespace shotglass {

using Stroked = StrokeDraw::Shape;

namespace {

void drawContactShadows(const Encounter& encounter, const Actor* player, const Figures& figures, double back,
                        DrawList& list) {
    constexpr double softEdge = 20;
    StrokeDraw shadows;
    for (const Wall& wall : encounter.arena()->walls) {
        const double half = std::min(wall.size.x, wall.size.y) / 2;
        const Vec2 reach = wall.size / 2.0 - half;
        // The light comes from behind, and a little from the left.
        const Vec2 at = wall.at + Vec2(0.3, 0.15) * wall.height;
        shadows.add(Stroked::Glow, at - reach, at + reach, half * 2 + softEdge * 1.6, black, floorLift);
    }
    // From straight above, a shadow shows only if it falls to one side.
    const Vec2 fall = list.camera.isFlat() ? Vec2(10, 22) : Vec2(0);
    for (const Actor* actor : actorsOf(encounter, player))
        if (actor->alive()) {
            const Vec2 at = figures.placeOf(*actor, back) + fall;
            const double radius = std::max(actor->body->radius, 16.0);
            shadows.spot(Stroked::Shadow, at, radius * 1.35, black.faded(0.5), floorLift);
            shadows.spot(Stroked::Shadow, at, radius * 0.9, black.faded(0.6), floorLift);
        }
    list.add(std::move(shadows));
    // A pool of light, by which the player finds the ship among the bullets.
    StrokeDraw pool{Blend::Additive};
    if (player && player->alive() && !list.camera.isFlat())
        pool.spot(Stroked::Shadow, figures.placeOf(*player, back), 54, Color::hex(0x3f9cff, 110), floorLift);
    list.add(std::move(pool));
}

} // namespace

void drawGround(const Encounter& encounter, const Actor* player, const Figures& figures,
                const std::shared_ptr<const MeshDraw::Mesh>& walls, double back, DrawList& list) {
    const Arena& arena = *encounter.arena();
    list.add(floorOf(arena, encounter.tick() - back));
    for (const Actor* actor : actorsOf(encounter, player))
        figures.drawTrail(arena, *actor, back, list);
    drawContactShadows(encounter, player, figures, back, list);
    list.add(MeshDraw{.mesh = walls, .ambient = arena.look.ambient, .isScenery = true});
}

void drawLens(const World& world, const StandingLens& standing, int sinceCrossed, DrawList& list) {
    const Lens& preset = *world.arena()->player.lens;
    const PlacedLens& lens = standing.lens;
    const Finishing finishing = preset.finish.drawn();
    const double age = finishing.held(world.tick() - standing.placedAt) * tickSeconds;
    const double grown = glm::smoothstep(-0.05, 0.2, age) * saturate((preset.play.lifetime - age) * 5);
    const double flash = saturate(1 - finishing.held(sinceCrossed) / 9);
    const Color color = preset.colors.color(lens.gain);
    const Camera camera = list.camera;
    // Edge on, a pane would be a line, so it keeps some thickness on the screen.
    const Vec2 across = camera.project(lens.rim(1) - lens.at) * grown;
    const Vec2 up = camera.isFlat() ? perpendicular(across) * 0.16 : Vec2(0, -lens.aperture * 0.4 * grown);
    const Vec2 thick = std::abs(cross(across, up)) < 0.3 * glm::length(up) * glm::length(up) && !camera.isFlat()
                           ? Vec2(std::copysign(glm::length(up) * 0.3, across.x), across.y)
                           : across;
    const Vec2 centre = camera.isFlat() ? Vec2(0) : up * 0.55;
    const auto onPane = [&](Vec2 place) { return centre + thick * place.x + up * place.y; };

    const FinishScope scope(list, finishing, lens.at);
    StrokeDraw foot;
    foot.add(Stroked::Glow, lens.rim(-0.7 * grown), lens.rim(0.7 * grown), 20, color.faded(0.3 + 0.4 * flash),
             floorLift);
    list.add(std::move(foot));
    list.camera = {camera.toScreen(lens.at), camera.zoom};
    StrokeDraw glass{Blend::Additive};
    constexpr int rows = 9;
    for (int row = -rows; row <= rows; ++row) {
        const double y = row / (rows + 0.6);
        const double x = std::sqrt(1 - y * y) * 0.86;
        glass.add(Stroked::Glow, onPane({-x, y}), onPane({x, y}), glm::length(up) * 0.26,
                  mix(color, white, 0.6 * flash).faded(0.08 + 0.035 * y + 0.2 * flash));
    }
    glass.line(onPane({-0.62, 0.2}), onPane({-0.2, 0.72}), 3, white.faded(0.8));
    glass.line(onPane({-0.55, -0.12}), onPane({0.1, 0.66}), 1.5, white.faded(0.45));
    StrokeDraw frame;
    for (const bool isInner : {false, true})
        for (int degrees = 0; degrees < 360; degrees += 10)
            frame.line(onPane(direction(degrees)), onPane(direction(degrees + 10)), isInner ? 2.4 : 6,
                       isInner ? mix(mix(color, white, 0.5 + 0.4 * direction(degrees - 40).y), white, flash)
                               : mix(color, black, 0.7));
    list.add(std::move(frame));
    list.add(std::move(glass));
    list.camera = camera;
}

void drawShockWave(const Arena& arena, Vec2 at, int age, Color color, bool flashes, DrawList& list) {
    constexpr double ticks = 50;
    if (age < 0 || age >= ticks)
        return;
    const double left = 1 - age / ticks;
    const double radius = glm::length(arena.size) * 0.7 * (1 - left * left);
    StrokeDraw light{Blend::Additive};
    if (flashes)
        light.spot(Stroked::Glow, at, 900, mix(color, white, 0.6).faded(std::pow(left, 5)));
    constexpr int step = 2;
    for (int degrees = 0; degrees < 360; degrees += step) {
        const Vec2 from = at + direction(degrees) * radius;
        const Vec2 to = at + direction(degrees + step) * radius;
        light.add(Stroked::Glow, from, to, 14 + 26 * left,
                  color.faded(std::min(1.4 * left, 1.0) * std::min(radius / 400 + 0.2, 0.8)));
        light.line(from, to, 2 + 7 * left, white.faded(std::min(2 * left, 1.0)));
    }
    list.add(std::move(light));
}

void drawHitCircle(const Player& rules, Vec2 at, DrawList& list) {
    const Camera camera = std::exchange(list.camera, {list.camera.toScreen(at), list.camera.zoom});
    StrokeDraw marks;
    if (rules.graze > 0)
        marks.spot(Stroked::Ring, Vec2(0), rules.radius + rules.graze, Color::hex(0x9fdcff, 70));
    marks.spot(Stroked::Line, Vec2(0), rules.radius + 2, Color::hex(0xff2850));
    marks.spot(Stroked::Line, Vec2(0), rules.radius, white);
    list.add(std::move(marks));
    list.camera = camera;
}

void drawTestOverlays(const World& world, const StageOptions& options, DrawList& list) {
    constexpr std::size_t mostBulletHitBoxes = 2000;
    constexpr Color hitBoxColor = Color::hex(0x5dff8f);
    StrokeDraw marks;
    for (const Actor* actor : actorsOf(world.encounter(), &world.player()))
        if (options.hitBoxes && actor->alive())
            marks.circle(actor->position, actor->body->radius, 1.5, hitBoxColor);
    for (const FoeActor& foe : world.encounter().foes()) {
        if (options.sightCones && foe.alive())
            for (const Vec2 end : sightRaysOf(foe, world.obstacles.walls, world.arena()->bounds()))
                marks.line(foe.position, end, 1,
                           Color::hex(foe.sawPlayerAt == world.tick() ? 0xff6060 : 0xffe680, 110));
        const std::vector<Vec2> path =
            options.paths && foe.alive() ? world.encounter().pathOf(foe) : std::vector<Vec2>();
        for (std::size_t i = 1; i < path.size(); ++i)
            marks.line(path[i - 1], path[i], 2, Color::hex(0x60d0ff));
    }
    const BulletField& bullets = world.barrage.bullets;
    for (std::size_t i = 0; options.hitBoxes && i < std::min(bullets.size(), mostBulletHitBoxes); ++i)
        if (const std::size_t style = bullets.detail(i).style; style < world.obstacles.styles.size())
            marks.circle(bullets.position(i), world.obstacles.styles[style].bullet->hitRadius, 1, hitBoxColor);
    list.add(std::move(marks));
}

} // namespace shotglass
