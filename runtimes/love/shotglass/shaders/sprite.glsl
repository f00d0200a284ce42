flat varying vec4 fill;
varying float inward;

#ifdef VERTEX
attribute vec4 cell; // Column, row, whether it is high, whether it points down.
attribute vec4 cellColor;

uniform vec2 pixels;
uniform vec3 fromLattice, toLattice; // Pixels to a lattice unit, and whether it is of hexagons.
uniform vec2 fromCorners[14];
uniform vec2 toCorners[14];
uniform int motion;
uniform float progress, gap;
uniform vec4 blast;

const float TELEPORT_RISE = 0.9;

vec2 fromCorner(int index) { return fromCorners[index]; }
vec2 toCorner(int index) { return toCorners[index]; }

#include "sprite_motion.glsl"

// A vertex's x is the number of its corner.
vec4 position(mat4 toClip, vec4 vertex) {
    vec2 point = spriteVertex(int(vertex.x), cell, pixels, fromLattice, toLattice, motion == MORPH ? progress : 0.0, gap,
                              motion, progress, blast, TELEPORT_RISE);
    fill = cellColor;
    inward = int(vertex.x) == MIDDLE ? 1.0 : 0.0;
    return toClip * vec4(point, 0.0, 1.0);
}
#endif

#ifdef PIXEL
uniform vec4 outline;
uniform float flash;

#include "sprite.glsl"

vec4 shade(vec4 tint, Image none, vec2 place, vec2 pixel) {
    vec4 c = shadeSprite(fill, outline, inward, vec2(dFdx(inward), dFdy(inward)));
    return tinted(mix(c, c.aaaa, flash), tint);
}
#endif
