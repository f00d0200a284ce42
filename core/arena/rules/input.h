#pragma once

#include "core/arena/arena.h"

namespace shotglass {

/// What the player does in one tick. The buttons' values are part of the replay format.
struct Input {
    enum Button {
        Up = 1,
        Down = 2,
        Left = 4,
        Right = 8,
        Fire = 16,
        PlaceLens = 32,
        Restart = 64,
        Morph = 128,
        Invulnerable = 256,
        Focus = 512,
        Bomb = 1024
    };

    int buttons = 0;
    Int2 aim{0}; ///< On the plane of play.

    bool has(Button button) const { return (buttons & button) != 0; }
    bool operator==(const Input&) const = default;
};

/// How far walls stay from the player's hit circle.
constexpr double playerWallGap = 6;

/// Where the direction keys lead on the ground.
Vec2 walkDirection(const Arena& arena, int buttons);
/// Where the player would be after a tick with these buttons. `walls` are the arena's.
Vec2 playerAfter(const Arena& arena, const std::vector<Box>& walls, Vec2 from, int buttons);

} // namespace shotglass
