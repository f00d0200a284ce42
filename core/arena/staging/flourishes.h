#pragma once

#include "core/arena/rules/world.h"
#include "core/draw/draw_list.h"

// What only the arcade style draws, and the marks of shmup play.
namespace shotglass {

void drawContactShadows(const World& world, DrawList& list);
/// `sinceCrossed` is in ticks, since a shot last passed it.
void drawUprightGlass(const World& world, const World::StandingLens& standing, int sinceCrossed, DrawList& list);
/// A ring that runs out from a bomb or a dead boss, with a flash unless flicker is off. `age` is in ticks.
void drawShockWave(const World& world, Vec2 at, int age, Color color, bool flashes, DrawList& list);
void drawHitCircle(const World& world, DrawList& list);
/// In the part of the picture that can be seen, with a flat camera.
void drawSky(const ImagePtr& image, double pixel, DrawList& list);

} // namespace shotglass
