// For a game's own renderer; see include/shotglass/quads.h.
layout(location = 0) in vec4 recordA;
layout(location = 1) in vec4 recordB;
layout(location = 2) in vec4 recordC;
layout(location = 3) in vec4 recordD;

uniform mat4 toClip;
uniform float viewZoom;

out vec4 across;
flat out vec4 first;
flat out vec4 second;
flat out vec4 third;

#include "laser_corner.glsl"

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    Corner placed;
    if (lasers) placed = laserCorner(corner, recordA, recordB, recordC, recordD, viewZoom);
    else placed = bulletCorner(corner, recordA, recordB, recordC, recordD, viewZoom);
    gl_Position = toClip * vec4(placed.place, 0.0, 1.0);
    across = placed.across;
    first = placed.first;
    second = placed.second;
    third = placed.third;
}
