// Comes before every shader. The language is the common subset of GLSL 3.30 and ES 3.00.
precision highp float;

uniform mat4 view;     // From (x, y, lift) to screen pixels and nearness.
uniform vec2 screen;
uniform float zoom;
uniform float upright; // The nearness that an upright billboard gains with each screen pixel of height.

const float TAU = 6.28318530718;

vec3 onScreen(vec2 point, float lift) { return (view * vec4(point, lift, 1.0)).xyz; }

vec4 clipSpace(vec3 pixel) { return vec4((pixel.xy / screen * 2.0 - 1.0) * vec2(1.0, -1.0), -pixel.z / 16384.0, 1.0); }

// The corners of a triangle strip, from (0, 0) to (1, 1).
vec2 quadCorner(int vertex) { return vec2(vertex & 1, vertex >> 1); }

vec2 turned(vec2 v, vec2 by) { return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x); }

float hashed(vec2 cell) {
    uint bits = uint(int(cell.x)) * 0x85ebca6bu ^ uint(int(cell.y)) * 0xc2b2ae35u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    return float(bits >> 16u) / 65535.0;
}

// Adds to the HSV hue, in sixths of a turn from 0 to 6, and scales saturation and value.
vec3 recolored(vec3 c, float sixths, vec2 saturationValue) {
    float high = max(c.r, max(c.g, c.b));
    float chroma = high - min(c.r, min(c.g, c.b));
    float hue = (high == c.r ? c.g - c.b : high == c.g ? c.b - c.r + 2.0 * chroma : c.r - c.g + 4.0 * chroma) / max(chroma, 1e-6);
    hue = fract((hue + sixths) / 6.0) * 6.0;
    vec3 missing = clamp(vec3(2.0 - abs(hue - 3.0), abs(hue - 2.0) - 1.0, abs(hue - 4.0) - 1.0), 0.0, 1.0);
    return (high - chroma * saturationValue.x * missing) * saturationValue.y;
}

// The nearest palette colour, from a table laid out as a strip of blue slices.
vec3 snapped(vec3 c, sampler2D table, int side) {
    ivec3 entry = ivec3(floor(clamp(c, 0.0, 1.0) * 255.0 + 0.5) * (float(side - 1) / 255.0) + 0.5);
    return texelFetch(table, ivec2(entry.b * side + entry.r, entry.g), 0).rgb;
}
