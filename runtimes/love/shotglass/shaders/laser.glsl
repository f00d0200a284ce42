#include "quad_inputs.glsl"
#include "laser_corner.glsl"
#include "laser.glsl"

#define CORNER(corner) laserCorner(corner, recordA, recordB, recordC, recordD, viewZoom)
#define SHADE shadeLaserQuad
#include "quad_stages.glsl"
