#include "app/editor/common/try_out.h"

namespace shotglass {

void armEnemies(Arena& arena, const Ref<Pattern>& pattern) {
    if (arena.enemies.empty())
        arena.enemies.push_back({.at = Vec2(0), .health = 60});
    const auto isTurret = [](const Enemy& enemy) { return enemy.speed == 0; };
    if (std::ranges::none_of(arena.enemies, isTurret))
        arena.enemies.front().pattern = pattern;
    for (Enemy& enemy : arena.enemies)
        if (isTurret(enemy))
            enemy.pattern = pattern;
}

void changeShots(Arena& arena, const std::function<void(Bullet&)>& change) {
    Bullet shot = *arena.player.bullet;
    change(shot);
    arena.player.bullet = {std::make_shared<const Bullet>(shot)};
}

} // namespace shotglass
