#pragma once

#include "core/arena/arena.h"
#include "core/draw/draw_list.h"

namespace shotglass {

/// How far the slab under the floor reaches down, and the kerb around it out, in pixels.
constexpr double slabDepth = 22;
constexpr double kerbWidth = 10;
constexpr double kerbHeight = 4;

/// The walls, the kerb and the slab.
MeshDraw::Mesh wallMesh(const Arena& arena);
FloorDraw floorOf(const Arena& arena, double tick);
/// The sky and the clouds, in the part of the picture that can be seen. `list`'s camera must be flat.
void drawBackground(const ArenaLook& look, int tick, DrawList& list);
/// Fits a ball of radius 1, with its spout along x.
const std::shared_ptr<const MeshDraw::Mesh>& teapotMesh();

} // namespace shotglass
