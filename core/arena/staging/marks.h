#pragma once

#include "core/arena/rules/world.h"
#include "core/arena/staging/figures.h"
#include "core/draw/draw_list.h"

// What a stage draws with strokes, and no preset describes.
namespace shotglass {

/// All that lies under the actors: the floor, their trails and shadows, and the walls. `player` may be null.
void drawGround(const Encounter& encounter, const Actor* player, const Figures& figures,
                const std::shared_ptr<const MeshDraw::Mesh>& walls, double back, DrawList& list);
/// An upright pane of glass. `sinceCrossed` is in ticks, since a shot last passed it.
void drawLens(const World& world, const StandingLens& standing, int sinceCrossed, DrawList& list);
/// A ring that runs out from a bomb or a dead boss, with a flash unless flicker is off. `age` is in ticks.
void drawShockWave(const Arena& arena, Vec2 at, int age, Color color, bool flashes, DrawList& list);
void drawHitCircle(const Player& rules, Vec2 at, DrawList& list);
/// The hit boxes, the paths and the cones of sight that the options ask for.
void drawTestOverlays(const World& world, const StageOptions& options, DrawList& list);

} // namespace shotglass
