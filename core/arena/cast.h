#pragma once

#include "core/arena/arena.h"

namespace shotglass {

// The ids of the bodies in an arena. The boss's is kept free where there is none.
constexpr int playerId = 0;
constexpr int bossId = 1;
constexpr int firstEnemyId = 2;

/// Who takes part in an arena, and what they fire.
struct Cast {
    explicit Cast(const Arena& arena);

    /// Each foe with the name of each socket that its patterns fire from.
    std::vector<std::pair<const Foe*, std::string>> socketsFiredFrom() const;

    Body player;
    /// In the order of their ids: the boss, which has no health if it is switched off, the enemies, and the waves.
    std::vector<Foe> foes;
    /// That of the player's shots is the first.
    std::vector<BulletStyle> styles;
    /// Past an open edge, they reach to where no bullet can touch the player.
    Box bulletBounds;
};

} // namespace shotglass
