layout(location = 0) in vec4 recordA;
layout(location = 1) in vec4 recordB;
layout(location = 2) in vec4 recordC;
layout(location = 3) in vec4 recordD;

uniform vec4 look[3];

out vec4 across;
flat out vec4 first;
flat out vec4 second;
flat out vec4 third;

vec4 lookTexel(int index) { return look[index]; }

#include "laser_corner.glsl"

void main() {
    Corner placed = laserCorner(quadCorner(gl_VertexID), recordA, recordB, recordC, recordD, zoom);
    // A flare stays upright under any camera.
    vec2 offset = recordC.z < 0.0 ? placed.place - recordA.zw : vec2(0.0);
    gl_Position = clipSpace(onScreen(placed.place - offset, 0.0) + vec3(offset * zoom, 2.0 + length(offset) * zoom * upright));
    across = placed.across;
    first = placed.first;
    second = placed.second;
    third = placed.third;
}
