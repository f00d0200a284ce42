#include "core/api/states.h"

namespace shotglass::live {

namespace {

std::vector<Flying> sweepCircle(LiveBullets& bullets, LiveBullets::Action action, Point centre, double radius,
                                Side side) {
    const Obstacles::Target circle{
        .at = checked("centre", centre), .radius = checked("radius", radius, 0), .hostile = side == Side::Player};
    std::vector<Flying> taken;
    for (const Impact& bullet : bullets.sweep(action, circle))
        taken.push_back({bullet.serial, detail::toPoint(bullet.point), detail::toPoint(bullet.heading), bullet.damage});
    return taken;
}

} // namespace

void Bullets::State::surround(const Surroundings& surroundings) {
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
    std::vector<const LiveLens*> lenses;
    lenses.reserve(surroundings.lenses.size());
    for (const Lens* lens : surroundings.lenses)
        lenses.push_back(&detail::Access::stateOf(*lens));
    setLenses(lenses);
}

std::vector<Hit> Bullets::State::hitsOf(const std::vector<Impact>& impacts) {
    throwAnyFault();
    std::vector<Hit> hits;
    hits.reserve(impacts.size());
    hitters.clear();
    for (const Impact& impact : impacts) {
        hits.push_back({impact.target, detail::toPoint(impact.point), detail::toPoint(impact.heading), impact.damage});
        hitters.push_back(impact.serial);
    }
    return hits;
}

void Bullets::State::throwAnyFault() {
    if (const std::optional<Problem> fault = std::exchange(barrage.fault, std::nullopt))
        throw std::runtime_error(fault->text());
}

Bullets::Bullets(Rect bounds) : state(detail::hide(new State)) {
    setBounds(bounds);
}

void Bullets::setBounds(Rect bounds) {
    state->setBounds(checked("bounds", bounds));
}

void Bullets::fire(const Bullet& bullet, const Shot& shot) {
    state->add({.position = checked("at", shot.at),
                .heading = direction(checked("angle", shot.angle)),
                .speed = checked("speed", shot.speed),
                .acceleration = checked("acceleration", shot.acceleration),
                .turnPerTick = direction(checked("turnRate", shot.turnRate) * tickSeconds),
                .style = state->firstStyleOf(detail::Access::stateOf(bullet).preset.slot()),
                .hue = checked("addedHue", shot.addedHue),
                .power = checked("power", shot.power)},
               checked("lifetime", shot.lifetime, 0));
}

BulletId Bullets::lastFired() const {
    return state->barrage.bullets.lastSerial();
}

std::vector<Hit> Bullets::step(const Surroundings& surroundings) {
    state->surround(surroundings);
    ++state->tick;
    return state->hitsOf(state->fly());
}

const std::vector<BulletId>& Bullets::hitters() const {
    return state->hitters;
}

std::vector<Flying> Bullets::collide(Point centre, double radius, Side side) {
    return sweepCircle(*state, LiveBullets::Action::Collide, centre, radius, side);
}

std::vector<Flying> Bullets::graze(Point centre, double radius, Side side) {
    return sweepCircle(*state, LiveBullets::Action::Graze, centre, radius, side);
}

std::vector<Flying> Bullets::cancelWithin(Point centre, double radius, Side side) {
    return sweepCircle(*state, LiveBullets::Action::Cancel, centre, radius, side);
}

std::vector<Flying> Bullets::reflect(Point centre, double radius) {
    return sweepCircle(*state, LiveBullets::Action::Reflect, centre, radius, Side::Enemy);
}

void Bullets::setOff(const Burst& burst, Point at, double angle, double scale, double addedHue) {
    state->setOff(detail::Access::stateOf(burst).preset, {.at = checked("at", at),
                                                          .heading = direction(checked("angle", angle)),
                                                          .scale = checked("scale", scale, 0),
                                                          .hue = checked("addedHue", addedHue)});
}

void Bullets::stopBursts() {
    state->bursts.stopLoops(state->tick);
}

void Bullets::cancel() {
    state->cancelAll();
}

void Bullets::clear() {
    state->clear();
    state->forgetStyles();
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
    state->draw(detail::listOf(frame), 1 - saturate(checked("share", share)));
}

} // namespace shotglass::live
