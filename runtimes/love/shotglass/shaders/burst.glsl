#include "quad_inputs.glsl"
#include "burst_quad.glsl"

#define CORNER(corner) burstCorner(corner, recordA, recordB, recordC, presentTick, viewZoom)
#define SHADE shadeBulletQuad
#include "quad_stages.glsl"
