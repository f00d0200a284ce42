shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

uniform sampler2D values : filter_nearest;
uniform sampler2D ramp : filter_linear, repeat_disable;
uniform sampler2D pattern : filter_nearest;
uniform bool has_ramp;
uniform bool has_pattern;
uniform vec2 centre;
uniform vec2 radii;
uniform vec4 color;
uniform float hue;
uniform float covers;
uniform float rim;
uniform float resting;
uniform float pattern_scale;
uniform float line_width;
uniform float fill;
uniform float facets;
uniform float brightness;
uniform float glow;
uniform float burst;

varying vec2 on_disc;

#include "inputs.glsl"

float shieldPattern(vec2 place) {
    ivec2 size = textureSize(pattern, 0);
    vec2 texel = (fract(place) + 1.0) * vec2(size) - 0.5;
    vec2 shape = between(pattern, ivec2(texel) % size, (ivec2(texel) + 1) % size, fract(texel));
    return shape.x * shape.y;
}

vec4 shieldRamp(float along) { return onRamp(ramp, max(along * 256.0 - 0.5, 0.0), 0.0); }

#include "shield.glsl"

void vertex() {
    // The margin leaves room for the soft edge.
    vec2 away = (VERTEX * 2.0 - 1.0) * (radii + 2.0);
    VERTEX = centre + away;
    on_disc = away / radii;
    modulation = COLOR;
}

void fragment() {
    vec4 c = shadeShield(on_disc, values, poleOf(values), has_pattern, pattern_scale, line_width, fill, facets,
                         rim, resting, glow, burst, has_ramp, color, hue, brightness, covers);
    COLOR = tinted(c, modulation);
}
