#include "quad_inputs.glsl"
#include "burst_quad.glsl"

#define CORNER burstCorner(VERTEX, a, b, c, present_tick - ticks_back, zoom)
#define SHADE shadeBulletQuad
#include "quad_stages.glsl"
