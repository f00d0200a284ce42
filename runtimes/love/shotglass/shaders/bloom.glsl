#include "quad_inputs.glsl"
#include "bloom_quad.glsl"

#define CORNER(corner) bloomCorner(corner, recordA, recordB, recordC, recordD, viewZoom)
#define SHADE shadeBloomQuad
#include "quad_stages.glsl"
