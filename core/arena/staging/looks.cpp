#include "core/arena/staging/looks.h"

namespace shotglass {

ActorLook lookOf(const Arena& arena, int id) {
    if (id == World::playerId)
        return {arena.player.sprite, arena.player.shield, arena.player.trail, arena.player.front};
    if (id == World::bossId)
        return {.sprite = arena.boss.sprite, .shield = arena.boss.shield, .front = arena.boss.front};
    const Enemy& enemy = arena.foes()[id - World::firstEnemyId];
    return {enemy.sprite, enemy.shield, enemy.trail, enemy.front};
}

Vec2 turnOf(Front front, Vec2 facing) {
    // In steps, so that the renderer can keep the picture for a while.
    constexpr double step = 360.0 / 32;
    constexpr std::array<double, 5> drawnAt{0, -90, 90, 180, 0};
    const double degrees = degreesOf(facing) - drawnAt[static_cast<std::size_t>(front)];
    return direction(front == Front::None ? 0 : std::round(degrees / step) * step);
}

const Sparks& sparksOf(const Arena& arena, const Event& event) {
    return event.type == Event::Type::WallHit || event.type == Event::Type::Graze ? arena.debris : arena.explosion;
}

double showerScale(const Event& event) {
    if (event.type == Event::Type::Pickup)
        return 0.5;
    return event.actor == World::bossId ? 2 : 1;
}

} // namespace shotglass
