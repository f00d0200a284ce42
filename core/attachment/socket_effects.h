#pragma once

#include "core/attachment/carried.h"

namespace shotglass {

/// What the sockets of one sprite carry, as it moves about.
class SocketEffects {
public:
    /// Where a socket is and points, on the plane.
    using Locate = std::function<Burst::Placing(const Socket&)>;

    /// Call it in each tick. Without a sprite, what they have left behind fades.
    void follow(const Sprite* sprite, const Locate& locate, int tick, Vec2 scroll = Vec2(0));
    /// Those that lie behind the sprite, or the others. `centre` is the sprite's.
    void draw(bool inFront, double tick, Vec2 centre, DrawList& list) const;

private:
    struct Slot {
        Carried carried;
        std::size_t socket;
        bool isInFront;
    };

    std::vector<Slot> slots;
};

} // namespace shotglass
