#pragma once

#include "core/arena/arena.h"
#include "core/arena/rules/actor.h"

namespace shotglass {

/// The guns of an arena's player, and the items that strengthen them.
struct Arms {
    /// Takes the items that are within reach of a place.
    void pickUp(const Arena& arena, Vec2 at, int now, std::vector<Event>& events);
    /// Reloads for a tick, and fires if that is wanted and due. `middle` has the place, heading, tick and style.
    void shoot(const Arena& arena, bool isWanted, const BulletField::Shot& middle, BulletField& bullets);
    /// The item whose effect they have.
    const Item* itemAt(const Arena& arena, int now) const;

    double reload = 0;             ///< Seconds until they can fire.
    std::vector<int> itemsTakenAt; ///< For each of the arena's items.
};

} // namespace shotglass
