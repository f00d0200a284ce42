#pragma once

#include "core/draw/draw_list.h"
#include "core/live/linked.h"
#include "core/shield/shield.h"

namespace shotglass {

/// A shield in a game.
struct LiveShield {
    /// `offset` is measured from its centre.
    void hit(Vec2 offset, double damage) { grid.hit(*preset, offset, damage); }
    void setHealth(double share) {
        if (std::exchange(health, saturate(share)) > 0)
            downAt = tick;
    }
    void step() { grid.step(*preset, ++tick); }
    void draw(DrawList& list, Vec2 at) {
        // An edit may have changed its rings and spokes.
        grid.fit(*preset);
        ShieldDraw dome(preset.shared(), grid, tick, health, toSeconds(tick - downAt));
        dome.at = at;
        drawShield(std::move(dome), list);
    }

    Linked<Shield> preset;
    ShieldGrid grid = {};
    double health = 1;
    int tick = 0;
    int downAt = 0;
};

} // namespace shotglass
