#include "core/c/bullet_set.h"

namespace shotglass::c {

DrawList LensEffect::drawn(View& view) {
    DrawList list = view.everything();
    if (view.part == SG_MAIN)
        live.draw(list);
    return list;
}

BulletSet::BulletSet() {
    live.setBounds(Box::around(Vec2(0), Vec2(largestGameNumber)));
    live.barrage.bullets.added.emplace();
}

void BulletSet::setBodies(std::span<const sg_body> given, std::span<const sg_point> points) {
    std::vector<Vec2> newCorners;
    newCorners.reserve(points.size());
    for (const sg_point point : points)
        newCorners.push_back(checked("a point", {point.x, point.y}));
    std::vector<Body> newBodies;
    newBodies.reserve(given.size());
    for (const sg_body& body : given) {
        const auto allPoints = static_cast<double>(points.size());
        checked("a body's side", body.side, SG_ENEMY, SG_WALL);
        checked("a body's id", body.id, 0, ownBodies - 1);
        checked("a body's point_count", body.point_count, 0, allPoints);
        const int first = body.point_count == 0 ? 0 : body.first_point;
        checked("a body's first_point", first, 0, allPoints - body.point_count);
        newBodies.push_back({{.at = checked("a body's place", {body.x, body.y}),
                              .radius = checked("a body's radius", body.radius, 0),
                              .hostile = body.side == SG_ENEMY,
                              .id = ownBodies + body.id,
                              .hull = std::span(newCorners).subspan(first, body.point_count),
                              .isHitByBoth = body.side == SG_BOTH,
                              .isWall = body.side == SG_WALL},
                             checked("a body's graze", body.graze, 0)});
    }
    live.obstacles.targets.clear();
    corners = std::move(newCorners);
    bodies = std::move(newBodies);
}

void BulletSet::surround() {
    Obstacles& obstacles = live.obstacles;
    obstacles.walls = walls();
    obstacles.bouncedOff = obstacles.walls;
    obstacles.targets.clear();
    if (const std::optional<Body> own = player())
        obstacles.targets.push_back(own->shape);
    for (const Body& body : bodies) {
        obstacles.targets.push_back(body.shape);
        if (body.shape.isWall)
            obstacles.bouncedOff.push_back(body.shape.box());
    }
    std::vector<const LiveLens*> listed;
    listed.reserve(lenses.size());
    for (const auto& lens : lenses)
        listed.push_back(&lens->live);
    live.setLenses(listed);
}

void BulletSet::followReloads() {
    if (reloadsSeen == shared().reloads)
        return;
    live.followEdits();
    live.barrage.fault.reset();
    reloadsSeen = shared().reloads;
}

void BulletSet::catchUp() {
    followReloads();
    std::size_t firstLaser = live.barrage.lasers.paths().size();
    if (!starting.empty()) {
        for (const std::shared_ptr<Gun>& gun : std::exchange(starting, {}))
            if (gun->fire(live))
                guns.push_back(gun);
        live.deliver();
        surround();
        firstLaser = live.barrage.lasers.paths().size();
        std::vector<Impact> impacts;
        live.barrage.lasers.addBeams(std::exchange(live.barrage.births.beams, {}), live.obstacles, live.tick, impacts);
    }
    tellFired(*live.barrage.bullets.added, firstLaser);
    live.barrage.bullets.added->clear();
}

void BulletSet::step() {
    const bool wasSound = !live.barrage.fault;
    catchUp();
    surround();
    ++live.tick;
    // A copy, so that none is lost if one throws.
    for (const std::shared_ptr<Gun>& gun : std::vector(guns))
        if (!gun->fire(live))
            std::erase(guns, gun);
    fly();

    const auto tellGrazes = [&](Body body) {
        body.shape.radius += body.graze;
        if (body.graze > 0)
            for (const Impact& bullet : live.sweep(LiveBullets::Action::Graze, body.shape))
                tell(SG_GRAZED, bullet, body.shape.id);
    };
    if (const std::optional<Body> own = player())
        tellGrazes(*own);
    std::ranges::for_each(bodies, tellGrazes);
    if (wasSound && live.barrage.fault)
        throw Error(*live.barrage.fault);
}

void BulletSet::tellShots(const std::vector<Impact>& impacts) {
    tellFired(*live.barrage.bullets.added);
    live.barrage.bullets.added->clear();
    for (const Impact& impact : impacts)
        tell(SG_HIT, impact, impact.target);
}

void BulletSet::change(const sg_bullet& wanted) {
    const std::optional<std::size_t> found = indexOf(wanted.id);
    if (!found)
        return;
    const std::size_t index = *found;
    BulletField& bullets = live.barrage.bullets;
    if (wanted.is_gone != 0) {
        bullets.remove(index);
        noteIndex(index);
        return;
    }
    const sg_bullet now = described(index);
    if (wanted.speed != now.speed)
        bullets.setSpeed(index, wanted.speed);
    if (const Vec2 heading(wanted.heading_x, wanted.heading_y);
        heading != bullets.facing(index) || Vec2(wanted.x, wanted.y) != bullets.position(index))
        bullets.redirect(index, {wanted.x, wanted.y},
                         unitOr(heading, bullets.facing(index)) * (bullets.speedOf(index) < 0 ? -1.0 : 1.0));
    BulletField::Detail& detail = bullets.detail(index);
    if (wanted.damage != now.damage) {
        bullets.record(index).power = static_cast<float>(std::clamp(
            wanted.damage / std::max(live.styleOf(index).bullet->damage * bullets.boostOf(index), 1e-30), -1e30, 1e30));
    }
    detail.hue += BulletDraw::hueCode(wanted.hue - now.hue);
    if (wanted.side != now.side) {
        detail.style = static_cast<std::uint16_t>(live.onSide(detail.style, wanted.side == SG_ENEMY));
        // Its steps would put it back on its preset's side.
        bullets.untrack(index);
    }
}

DrawList BulletSet::drawn(View& view) {
    catchUp();
    DrawList list = view.everything();
    if (view.part == SG_MAIN)
        live.draw(list, view.back);
    return list;
}

} // namespace shotglass::c
