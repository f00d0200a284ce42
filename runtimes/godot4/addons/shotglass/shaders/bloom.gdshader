#include "quad_inputs.glsl"
#include "bloom_quad.glsl"

#define CORNER bloomCorner(VERTEX, a, b, c, d, zoom)
#define SHADE shadeBloomQuad
#include "quad_stages.glsl"
