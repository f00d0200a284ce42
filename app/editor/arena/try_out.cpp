#include "app/editor/arena/try_out.h"

namespace shotglass {
namespace {

/// Turrets fire it; if there is none, the first enemy does, or a new turret.
void arm(Arena& arena, const Ref<Pattern>& pattern) {
    if (arena.enemies.empty())
        arena.enemies.push_back({.at = Vec2(0), .health = 60});
    const bool hasTurret =
        std::any_of(arena.enemies.begin(), arena.enemies.end(), [](const Enemy& enemy) { return enemy.speed == 0; });
    for (Enemy& enemy : arena.enemies)
        if (hasTurret ? enemy.speed == 0 : &enemy == arena.enemies.data())
            enemy.pattern = pattern;
}

Ref<Pattern> ringsOf(const std::shared_ptr<const Bullet>& bullet) {
    return {std::make_shared<const Pattern>(Pattern{
        .duration = 4, .layers = {{.bullet = {bullet}, .count = 18, .spin = 15, .interval = 2.0 / 3, .speed = 100}}})};
}

} // namespace

std::shared_ptr<const Arena> tryingOut(const Loaded& arena, const Loaded& tried) {
    Arena changed = *arena.as<Arena>();
    const bool inUse = arena.uses.contains(tried.path);
    // What enemies fire may come late in a fight, so it is brought forward even if the arena has it.
    if (const auto bullet = tried.as<Bullet>(); bullet && bullet->side == Bullet::Side::Enemy)
        arm(changed, ringsOf(bullet));
    else if (const auto pattern = tried.as<Pattern>())
        arm(changed, {pattern});
    else if (const auto ramp = tried.as<Ramp>())
        arm(changed, ringsOf(std::make_shared<const Bullet>(Bullet{.ramp = {ramp}})));
    else if (inUse || !tried.kind || !tried.kind->scene || tried.as<Arena>())
        return nullptr;
    else if (bullet)
        changed.player.bullet = {bullet};
    else if (tried.as<Sprite>())
        changed.player.sprite = {tried.as<Sprite>()};
    else if (tried.as<Shield>())
        changed.player.shield = {tried.as<Shield>()};
    else if (tried.as<Trail>())
        changed.player.trail = {tried.as<Trail>()};
    else if (tried.as<Lens>())
        changed.player.lens = {tried.as<Lens>()};
    else if (tried.as<Font>())
        changed.look.font = {tried.as<Font>()};
    else
        changed.look.palette = {tried.as<Palette>()};
    return std::make_shared<const Arena>(std::move(changed));
}

} // namespace shotglass
