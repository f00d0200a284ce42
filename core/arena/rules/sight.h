#pragma once

#include "core/arena/rules/actor.h"

// What a foe sees. Walls block its view, and a cone of sight is a fan of rays.
namespace shotglass {

/// Whether it sees a disc.
bool sees(const FoeActor& foe, Vec2 at, double radius, const std::vector<Box>& walls);
/// Where its rays end, within an area. There are none without a cone.
std::vector<Vec2> sightRaysOf(const FoeActor& foe, const std::vector<Box>& walls, const Box& area);

} // namespace shotglass
