#include "core/api/states.h"
#include "core/flight/burst_field.h"
#include "core/pattern/emitter.h"

namespace shotglass::live {

struct Bullets::State {
    /// Where the styles of a bullet or a pattern start. `make` gives them when the preset is first fired.
    template <class Make>
    int firstStyleOf(const std::shared_ptr<const void>& preset, Make make) {
        constexpr std::size_t mostStyles = 4096;
        if (const auto known = firstStyles.find(preset); known != firstStyles.end())
            return known->second;
        if (obstacles.styles.size() >= mostStyles)
            throw std::invalid_argument("past the limit of 4,096 different bullets in one Bullets; call clear");
        const int first = static_cast<int>(obstacles.styles.size());
        firstStyles[preset] = first;
        for (const BulletStyle& style : make())
            obstacles.styles.push_back(
                {style.bullet, style.bullet->side == shotglass::Bullet::Side::Enemy, style.laser});
        return first;
    }

    /// Starts the muzzle flashes of the bullets from an index on.
    void flashFrom(std::size_t first) { bursts.fired(barrage.bullets, first, obstacles.styles, tick); }

    /// A script that ran away has cleared the bullets. The game may go on after it has been told.
    void throwAnyFault() {
        if (const std::optional<Problem> fault = std::exchange(barrage.fault, std::nullopt))
            throw std::runtime_error(fault->text());
    }

    Barrage barrage;
    BurstField bursts;
    Obstacles obstacles;
    std::map<std::shared_ptr<const void>, int> firstStyles;
    /// Outlives the lens that gave it, as the bullets do.
    BulletField::Recolor boosted;
    int tick = 0;
};

Bullets::Bullets(Rect bounds) : state(detail::hide(new State)) {
    const Box box = detail::checked("bounds", bounds);
    if (box.empty())
        throw std::invalid_argument("bounds: the width and the height must be above 0");
    // Whole numbers are the same as floats, in which the bullets are tested against them.
    state->obstacles.bounds = {glm::floor(box.low), glm::ceil(box.high)};
}

void Bullets::fire(const Bullet& bullet, const Shot& shot) {
    using detail::checked;
    const auto& preset = detail::Access::stateOf(bullet).preset;
    const std::size_t first = size();
    state->barrage.bullets.add({.position = checked("at", shot.at),
                                .heading = direction(checked("angle", shot.angle)),
                                .speed = checked("speed", shot.speed),
                                .acceleration = checked("acceleration", shot.acceleration),
                                .turnPerTick = direction(checked("turnRate", shot.turnRate) * tickSeconds),
                                .born = state->tick,
                                .expires = state->tick + toTicks(checked("lifetime", shot.lifetime, 0)),
                                .style = state->firstStyleOf(preset, [&] { return std::array{BulletStyle{preset}}; }),
                                .hue = checked("addedHue", shot.addedHue),
                                .power = checked("power", shot.power)});
    state->flashFrom(first);
}

std::vector<Hit> Bullets::step(const Surroundings& surroundings) {
    using detail::checked;
    Obstacles& obstacles = state->obstacles;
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
        const auto& [preset, placed] = detail::Access::stateOf(*lens);
        obstacles.lenses.insert(obstacles.lenses.end(), placed.begin(), placed.end());
        obstacles.lensesBendHostile |= preset->play.bendsEnemyBullets;
        state->boosted = preset->colors.recolor();
    }

    std::vector<Hit> hits;
    ++state->tick;
    const std::vector<Impact> impacts = state->barrage.step(obstacles, state->tick);
    state->throwAnyFault();
    state->bursts.follow(state->barrage.bullets, obstacles.styles, impacts, state->tick);
    hits.reserve(impacts.size());
    for (const Impact& impact : impacts)
        hits.push_back({impact.target, detail::toPoint(impact.point), detail::toPoint(impact.heading), impact.damage});
    return hits;
}

void Bullets::setOff(const Burst& burst, Point at, double angle, double scale, double addedHue) {
    using detail::checked;
    state->bursts.start(detail::Access::stateOf(burst).preset,
                        {.at = checked("at", at),
                         .heading = direction(checked("angle", angle)),
                         .scale = checked("scale", scale, 0),
                         .hue = checked("addedHue", addedHue)},
                        state->tick);
}

void Bullets::cancel() {
    state->bursts.cancel(state->barrage.bullets, state->obstacles.styles, state->tick);
    state->barrage = {};
}

void Bullets::clear() {
    *state = {.obstacles = {.bounds = state->obstacles.bounds}};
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
    state->barrage.draw(state->obstacles.styles, state->tick, detail::listOf(frame), state->boosted);
    state->bursts.draw(state->tick, detail::listOf(frame));
}

struct Pattern::State {
    std::shared_ptr<const shotglass::Pattern> preset;
    std::uint32_t seed;
    int age = 0;
    double rank = shotglass::Pattern::usualRank;
    Emitter emitter;
};

Pattern::Pattern(Library& library, const std::string& path, std::uint32_t seed)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Pattern>(library, path), seed})) {}

void Pattern::step(Bullets& bullets, Point at, Point target, double facing) {
    auto& flying = detail::Access::stateOf(bullets);
    const Vec2 from = detail::checked("at", at);
    const Vec2 ahead = direction(detail::checked("facing", facing));
    const Muzzle muzzle{.at = from,
                        .facing = ahead,
                        .target = detail::checked("target", target),
                        .firstStyle = flying.firstStyleOf(state->preset, [&] { return state->preset->styles(); }),
                        .salt = state->seed,
                        .rank = state->rank};
    flying.obstacles.aimedAt = muzzle.target;
    const std::size_t first = bullets.size();
    state->emitter.fire(*state->preset, state->age++, muzzle, flying.barrage, flying.tick);
    flying.throwAnyFault();
    flying.barrage.deliver();
    flying.flashFrom(first);
}

void Pattern::setRank(double rank) {
    state->rank = detail::checked("rank", rank, 0, 1);
}

void Pattern::restart() {
    state->age = 0;
}

} // namespace shotglass::live
