#include "core/api/bullets_state.h"

namespace shotglass::live {

Bullets::Bullets(Rect bounds) : state(detail::hide(new State)) {
    setBounds(bounds);
}

void Bullets::setBounds(Rect bounds) {
    const Box box = detail::checked("bounds", bounds);
    if (box.empty())
        throw std::invalid_argument("bounds: the width and the height must be above 0");
    // Whole numbers are the same as floats, in which the bullets are tested against them.
    state->obstacles.bounds = {glm::floor(box.low), glm::ceil(box.high)};
}

void Bullets::fire(const Bullet& bullet, const Shot& shot) {
    using detail::checked;
    const auto& preset = detail::Access::stateOf(bullet).preset;
    const auto stylesOf = [](const Loaded& loaded) {
        return std::vector{withPresetSide({loaded.as<shotglass::Bullet>()})};
    };
    const std::size_t first = size();
    state->barrage.bullets.add({.position = checked("at", shot.at),
                                .heading = direction(checked("angle", shot.angle)),
                                .speed = checked("speed", shot.speed),
                                .acceleration = checked("acceleration", shot.acceleration),
                                .turnPerTick = direction(checked("turnRate", shot.turnRate) * tickSeconds),
                                .born = state->tick,
                                .expires = state->tick + toTicks(checked("lifetime", shot.lifetime, 0)),
                                .style = state->firstStyleOf(preset.slot(), stylesOf),
                                .hue = checked("addedHue", shot.addedHue),
                                .power = checked("power", shot.power)});
    state->flashFrom(first);
}

BulletId Bullets::lastFired() const {
    return state->barrage.bullets.lastSerial();
}

void Bullets::State::surround(const Surroundings& surroundings) {
    using detail::checked;
    followEdits();
    obstacles.targets.clear();
    for (const Body& body : surroundings.bodies)
        obstacles.targets.push_back({.at = checked("a body's at", body.at),
                                     .radius = checked("a body's radius", body.radius, 0),
                                     .hostile = body.side == Side::Enemy,
                                     .id = static_cast<int>(checked("a body's id", body.id, 0, INT_MAX))});
    obstacles.walls.clear();
    for (const Rect& wall : surroundings.walls)
        obstacles.walls.push_back(checked("a wall", wall));
    obstacles.lenses.clear();
    obstacles.lensesBendHostile = false;
    for (const Lens* lens : surroundings.lenses) {
        const auto& preset = detail::Access::stateOf(*lens).preset;
        const std::vector<PlacedLens> placed = detail::Access::stateOf(*lens).placed();
        obstacles.lenses.insert(obstacles.lenses.end(), placed.begin(), placed.end());
        obstacles.lensesBendHostile |= preset->play.bendsEnemyBullets;
        boosted = preset->colors.boostColors();
    }
}

std::vector<Hit> Bullets::State::finishStep(const std::vector<Impact>& impacts) {
    throwAnyFault();
    bursts.follow(barrage.bullets, obstacles.styles, impacts, tick);
    std::vector<Hit> hits;
    hits.reserve(impacts.size());
    hitters.clear();
    for (const Impact& impact : impacts) {
        hits.push_back({impact.target, detail::toPoint(impact.point), detail::toPoint(impact.heading), impact.damage});
        hitters.push_back(impact.serial);
    }
    return hits;
}

std::vector<Hit> Bullets::step(const Surroundings& surroundings) {
    state->surround(surroundings);
    return state->finishStep(state->barrage.step(state->obstacles, ++state->tick));
}

const std::vector<BulletId>& Bullets::hitters() const {
    return state->hitters;
}

void Bullets::setOff(const Burst& burst, Point at, double angle, double scale, double addedHue) {
    using detail::checked;
    state->bursts.start(detail::Access::stateOf(burst).preset.shared(),
                        {.at = checked("at", at),
                         .heading = direction(checked("angle", angle)),
                         .scale = checked("scale", scale, 0),
                         .hue = checked("addedHue", addedHue)},
                        state->tick);
}

void Bullets::cancel() {
    state->bursts.cancel(state->barrage.bullets, state->obstacles.styles, state->tick);
    state->barrage.clear();
}

void Bullets::clear() {
    const Obstacles& old = state->obstacles;
    state->barrage.clear();
    *state = {.barrage = std::move(state->barrage),
              .obstacles = {.bounds = old.bounds, .fenced = old.fenced, .edges = old.edges}};
}

std::size_t Bullets::size() const {
    return state->barrage.bullets.size();
}

std::vector<Point> Bullets::positions() const {
    std::vector<Point> all(size());
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = detail::toPoint(state->barrage.bullets.position(i));
    return all;
}

void Bullets::draw(Frame& frame) const {
    drawBetweenTicks(frame, 1);
}

void Bullets::drawBetweenTicks(Frame& frame, double share) const {
    state->followEdits();
    state->barrage.draw(state->obstacles.styles, state->tick, detail::listOf(frame), state->boosted,
                        1 - saturate(detail::checked("share", share)));
    state->bursts.draw(state->tick, detail::listOf(frame));
}

} // namespace shotglass::live
