#pragma once

#include "core/draw/draw_list.h"
#include "core/lens/lens.h"
#include "core/live/linked.h"

namespace shotglass {

/// Lenses in a game.
struct LiveLens {
    /// A straight move that has passed through glass.
    struct Bent {
        Vec2 at;
        Vec2 heading;
        double gain;
    };

    std::vector<PlacedLens> placed() const;
    /// Nothing if the move crosses no glass.
    std::optional<Bent> bend(Vec2 from, Vec2 to) const;
    void draw(DrawList& list) const;

    Linked<Lens> preset;
    std::optional<PlacedLens> putDown;              ///< The place of the player's lens, if it is that.
    std::optional<std::vector<PlacedLens>> glasses; ///< The game's own, in place of the preset's.
};

} // namespace shotglass
