#include "app/editor/shield/auto_fire.h"

namespace shotglass {
namespace {

constexpr int singleShotTicks = 45;
constexpr int approachTicks = 9;
constexpr double beamDegreesPerTick = 1.5;

} // namespace

AutoFire::AutoFire(std::shared_ptr<const Shield> target, Mode chosen, double hitsPerSecond, Ref<Pattern> fired)
    : shield(std::move(target)), mode(chosen), rate(hitsPerSecond), pattern(std::move(fired)) {
    obstacles = {.bounds = Box::around(Vec2(0), Vec2(shield->radius * 4 + 200)),
                 .styles = pattern->styles(),
                 .targets = {{Vec2(0), shield->radius, false, 0}}};
}

void AutoFire::runPatternTo(int tick) {
    if (tick < patternTick) {
        barrage = {};
        patternTick = -1;
    }
    while (patternTick < tick) {
        ++patternTick;
        emitter.fire(*pattern, patternTick, {.at = {0, -shield->radius - 110}, .target = Vec2(0)}, barrage,
                     patternTick);
        impacts = barrage.step(obstacles, patternTick);
    }
}

std::vector<ShieldHit> AutoFire::hitsAt(int tick) {
    std::vector<ShieldHit> hits;
    Random random(shield->seed, tick);
    if (mode == Mode::Single && tick % singleShotTicks == approachTicks)
        hits.push_back({tick, onRim(random.within(180))});
    if (mode == Mode::Beam || mode == Mode::Rain) {
        const int count = static_cast<int>(toSeconds(tick + 1) * rate) - static_cast<int>(toSeconds(tick) * rate);
        for (int i = 0; i < count; ++i)
            hits.push_back(
                {tick, onRim(mode == Mode::Rain ? random.within(180) : (tick + 1.0 * i / count) * beamDegreesPerTick)});
    }
    if (mode == Mode::Pattern) {
        runPatternTo(tick);
        for (const Impact& impact : impacts)
            hits.push_back({tick, onRim(degreesOf(impact.point)), impact.damage});
    }
    return hits;
}

void AutoFire::draw(int tick, DrawList& list) {
    StrokeDraw light{Blend::Additive};
    const auto streak = [&](Vec2 from, Vec2 to) {
        light.add(StrokeDraw::Shape::Glow, shield->offset + from, shield->offset + to, shield->radius / 12,
                  Color::hex(0xff6a3c, 200));
        light.line(shield->offset + from, shield->offset + to, shield->radius / 70, Color::hex(0xffe9d0));
    };
    if (mode == Mode::Pattern) {
        runPatternTo(tick);
        barrage.draw(obstacles.styles, tick, list);
    } else if (mode == Mode::Beam) {
        streak(onRim(tick * beamDegreesPerTick), onRim(tick * beamDegreesPerTick) * 6.0);
    } else {
        for (int ahead = 1; ahead <= approachTicks; ++ahead)
            for (const ShieldHit& hit : hitsAt(tick + ahead))
                streak(hit.at * (0.9 + 0.1 * ahead), hit.at * (1.04 + 0.1 * ahead));
    }
    list.add(std::move(light));
}

} // namespace shotglass
