#pragma once

#include "core/flight/collisions.h"

namespace shotglass {

/// Something that happened to the player or a foe.
struct Event {
    enum class Type {
        Arrival,    ///< A foe has come in along its route.
        Departure,  ///< It has left at the end, alive.
        PhaseStart, ///< Also of its first phase, when it begins to act.
        Hit,        ///< A shot has touched it, whether or not that hurts.
        Damage,
        Death,
        Pickup,
        Graze,
        Bomb,
    };

    Type type;
    int actor; ///< Its id.
    Vec2 point;
    Vec2 heading{0};
    double damage = 0;
    int index = 0; ///< Of the item that is picked up, or the phase that starts.
};

/// All that happened in one step.
struct StepEvents {
    std::vector<Event> events;
    std::vector<Impact> impacts;   ///< Of the bullets and lasers that met a wall or a body.
    std::vector<Impact> cancelled; ///< Where each bullet was that has been cancelled.
    std::vector<Impact> grazes;
};

} // namespace shotglass
