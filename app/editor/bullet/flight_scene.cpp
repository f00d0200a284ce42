#include "app/editor/bullet/flight_scene.h"
#include "core/bullet/bullet_draw.h"
#include "core/bullet/burst_reach.h"

namespace shotglass {

TrailRoom::TrailRoom(const Bullet& bullet) {
    constexpr int longestShown = 10 * ticksPerSecond;
    constexpr double unitsASecond = 8.4;
    if (const auto& burst = bullet.trail.burst) {
        halfWidth = BurstReach::ofAll({burst.get(), {}, 0, true}).half.y;
        lifeTicks = burst->schedule(true).longestLife;
    } else if (const auto& trail = bullet.trail.trail) {
        halfWidth = (trail->isRibbon() ? trail->ribbon.width : trail->emitter.size) / 2;
        lifeTicks = toTicks(trail->lifetime());
    }
    lifeTicks = std::min(lifeTicks, longestShown);
    unit = std::clamp(std::max(bullet.size, halfWidth * 0.6), 16.0, 400.0);
    speed = unit * unitsASecond;
}

FlightScene::FlightScene(std::shared_ptr<const Bullet> shown)
    : bullet(std::move(shown)), room(*bullet), trail(flownTrail()) {}

Box FlightScene::bounds() const {
    constexpr double mostUnitsBehind = 7;
    const Vec2 drawn = bullet->drawnSize();
    const double own = std::max(drawn.x, drawn.y) / 2;
    const double behind = std::min(placeAt(room.lifeTicks).x + room.halfWidth, mostUnitsBehind * room.unit);
    const double half = std::max(own, room.halfWidth);
    return {{-std::max(behind + bullet->trailOffset, own), -half}, {own + std::max(-bullet->trailOffset, 0.0), half}};
}

int FlightScene::duration() const {
    return bullet->trail.burst ? bullet->trail.burst->schedule(true).period : ticksPerSecond;
}

Carried FlightScene::flownTrail() const {
    Carried flown(bullet->trail, {.at = tailAt(0), .hue = bullet->burstPlacing().hue}, 0);
    for (int age = 1; age <= headStart(); ++age)
        flown.moveTo(tailAt(age), {1, 0}, age);
    return flown;
}

int FlightScene::jumpTowards(int target) {
    if (target >= tick())
        return tick();
    trail = flownTrail();
    return 0;
}

void FlightScene::stepTo(int next) {
    trail.moveTo(tailAt(headStart() + next), {1, 0}, headStart() + next);
}

void FlightScene::draw(DrawList& list) const {
    const Vec2 at = placeAt(headStart() + tick());
    const Camera still = list.camera;
    list.camera.origin = still.toScreen(-at);
    CarriedBatch behind(headStart() + tick(), list);
    behind.add(trail);
    behind.finish(at);
    list.camera = still;
    BulletDraw batch;
    batch.add(*bullet, Vec2(0), {1, 0}, {.age = static_cast<float>(toSeconds(tick()))});
    list.add(std::move(batch));
}

} // namespace shotglass
