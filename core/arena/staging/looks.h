#pragma once

#include "core/arena/rules/world.h"

// Which of an arena's cosmetic settings belong to an actor or an event.
namespace shotglass {

/// The presets that dress an actor.
struct ActorLook {
    Ref<Sprite> sprite;
    Ref<Shield> shield;
    Ref<Trail> trail;
    Front front = Front::None;
};

ActorLook lookOf(const Arena& arena, int id);
/// The turn of a sprite whose front is to point along a direction on the screen.
Vec2 turnOf(Front front, Vec2 facing);
const Sparks& sparksOf(const Arena& arena, const Event& event);
/// Multiplies the number and the speed of an event's sparks, and the size of its flash or burst.
double showerScale(const Event& event);

} // namespace shotglass
