// Comes before bullet.vert and bullet.frag, whose language is the common subset of GLSL 3.30 and ES 3.00.
precision highp float;
precision highp int;

uniform mat4 view;     // From (x, y, lift) to screen pixels and nearness.
uniform vec2 screen;
uniform float zoom;

vec4 clipSpace(vec3 pixel) { return vec4((pixel.xy / screen * 2.0 - 1.0) * vec2(1.0, -1.0), -pixel.z / 16384.0, 1.0); }

// The corners of a triangle strip, from (0, 0) to (1, 1).
vec2 quadCorner(int vertex) { return vec2(vertex & 1, vertex >> 1); }

vec2 turned(vec2 v, vec2 by) { return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x); }

// Where a row begins in a table of rows `width` texels long, which goes on in a further column after each 2048.
ivec2 rowOfTable(int row, int width) { return ivec2((row >> 11) * width, row & 2047); }
