#include "quad_inputs.glsl"
#include "bullet_quad.glsl"

#define CORNER(corner) bulletCorner(corner, recordA, recordB, recordC, recordD, viewZoom)
#define SHADE shadeBulletQuad
#include "quad_stages.glsl"
