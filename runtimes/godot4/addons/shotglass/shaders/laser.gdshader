#include "quad_inputs.glsl"
#include "laser_corner.glsl"
#include "laser.glsl"

#define CORNER laserCorner(VERTEX, a, b, c, d, zoom)
#define SHADE shadeLaserQuad
#include "quad_stages.glsl"
