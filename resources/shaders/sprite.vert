layout(location = 0) in vec4 cell; // Column, row, whether it is high, whether it points down.
layout(location = 1) in vec4 cellColor;

uniform vec2 centre;
uniform vec2 turn;
uniform vec2 pixels;
uniform vec4 fromLattice; // Screen pixels to a lattice unit, and whether it is of hexagons.
uniform vec4 toLattice;
uniform vec4 fromCorners[14];
uniform vec4 toCorners[14];
uniform float morph;
uniform int motion;
uniform float progress;
uniform float gap;
uniform vec4 blast;
uniform float teleportRise;

flat out vec4 color;
out float inward;

vec2 fromCorner(int index) { return fromCorners[index].xy; }
vec2 toCorner(int index) { return toCorners[index].xy; }

#include "sprite_motion.glsl"

void main() {
    int inTriangle = gl_VertexID % 3;
    int corner = inTriangle == 2 ? MIDDLE : (gl_VertexID / 3 + inTriangle) % 6;
    vec2 point = spriteVertex(corner, cell, pixels, fromLattice.xyz, toLattice.xyz, morph, gap,
                              motion, progress, blast, teleportRise);
    gl_Position = clipSpace(vec3(centre + turned(point, turn), 0.0));
    color = cellColor;
    inward = inTriangle == 2 ? 1.0 : 0.0;
}
