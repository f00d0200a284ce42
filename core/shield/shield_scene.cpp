#include "core/shield/shield_scene.h"

#include <algorithm>
#include <cfloat>

namespace shotglass {

ShieldScene::ShieldScene(std::shared_ptr<const Shield> shown, HitSource trials)
    : shield(std::move(shown)), hits(shield->hits), extraHits(std::move(trials)) {
    std::stable_sort(hits.begin(), hits.end(), [](const auto& a, const auto& b) { return a.tick < b.tick; });
    grid.fit(*shield);
    landHits(0);
}

Box ShieldScene::boundsAtScale(double scale) const {
    const double spill = shield->bloom > 0 ? shield->radius * Shield::bloomReach : 0;
    Vec2 half = shield->stretch * shield->radius * scale + glm::abs(shield->offset) + spill + 2.0;
    if (shield->sprite)
        half = glm::max(half, shield->sprite->pose(0).halfExtent());
    return shield->finish.drawn().around(Box::around(Vec2(0), glm::ceil(half)));
}

int ShieldScene::duration() const {
    if (const std::optional<int> down = shield->shattersAt())
        return std::min(limits::ticks, *down + toTicks(shield->burst));
    // A bright hit outlasts its fade time, which counts from full opacity.
    const double fade = shield->fadeSeconds() * (1 + std::log10(std::max(shield->strength / 20, 1.0)) / 2);
    const int lit = hits.empty() ? ticksPerSecond : hits.back().tick + toTicks(fade) + 1;
    return std::min(limits::ticks, std::max(lit, shield->losesHealth() ? toTicks(shield->healthTime) : 0));
}

void ShieldScene::draw(DrawList& list) const {
    if (shield->sprite)
        list.add(SpriteDraw{shield->sprite->pose(toSeconds(tick()))});
    const int sinceDown = tick() - shield->shattersAt().value_or(INT_MAX);
    // Before that tick the health must stay above 0, whatever the rounding.
    const double health = sinceDown >= 0 ? 0 : std::max(shield->healthAt(toSeconds(tick())), DBL_MIN);
    ShieldDraw dome(shield, grid, tick(), health, toSeconds(std::max(sinceDown, 0)));
    dome.tilt = tilt;
    drawShield(std::move(dome), list);
}

Value::Object ShieldScene::state() const {
    Value::Array rings;
    for (int ring = 0; ring < shield->rings; ++ring) {
        const double* row = &grid.values().at(0, ring);
        rings.emplace_back(Value::Array(row, row + shield->spokes));
    }
    return {{"grid", rings}};
}

int ShieldScene::jumpTowards(int target) {
    if (target >= tick())
        return tick();
    grid = {};
    stepTo(0);
    return 0;
}

void ShieldScene::stepTo(int next) {
    grid.step(*shield, next);
    landHits(next);
}

void ShieldScene::landHits(int at) {
    auto hit = std::partition_point(hits.begin(), hits.end(), [&](const ShieldHit& each) { return each.tick < at; });
    for (; hit != hits.end() && hit->tick == at; ++hit)
        grid.hit(*shield, hit->at, hit->damage);
    if (extraHits)
        for (const ShieldHit& trial : extraHits(at))
            grid.hit(*shield, trial.at, trial.damage);
}

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Shield> shield) {
    return std::make_unique<ShieldScene>(std::move(shield));
}

} // namespace shotglass
