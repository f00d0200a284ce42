shader_type canvas_item;
render_mode blend_disabled, unshaded;

// Three texels each: its middle and size, its image's rectangle, and its weight, mode and turn.
uniform sampler2D marks : filter_nearest;
uniform int mark_texels;
uniform sampler2D images : filter_nearest;
uniform vec2 corner;
uniform vec2 texels;

varying vec2 in_world;

const float PARTICLE = 0.0;
const float ADD = 1.0;
const float MASK_BY_ALPHA = 3.0;

#include "inputs.glsl"

// The lightness and the alpha at a place that runs from -0.5 to 0.5.
vec2 markAt(vec2 place, vec4 rectangle, float mode) {
    if (rectangle.z == 0.0) {
        float soft = max(1.0 - 4.0 * dot(place, place), 0.0);
        return vec2(1.0, (mode == PARTICLE) ? soft * soft : 1.0 - smoothstep(0.25, 0.5, length(place)));
    }
    if (max(abs(place.x), abs(place.y)) > 0.5) return vec2(0.0);
    vec2 texel = clamp((place + 0.5) * rectangle.zw - 0.5, vec2(0.0), rectangle.zw - 1.0) + rectangle.xy;
    return between(images, ivec2(texel), ivec2(ceil(texel)), fract(texel));
}

void vertex() {
    VERTEX *= texels;
    in_world = corner + VERTEX;
}

void fragment() {
    float value = 0.0;
    for (int i = 0; i < mark_texels; i += 3) {
        vec4 middleSize = entryOf(marks, i);
        vec2 away = in_world - middleSize.xy;
        if (4.0 * dot(away, away) > dot(middleSize.zw, middleSize.zw)) continue;
        vec4 manner = entryOf(marks, i + 2);
        vec2 upright = vec2(dot(away, manner.zw), away.y * manner.z - away.x * manner.w);
        vec2 shape = markAt(upright / middleSize.zw, entryOf(marks, i + 1), manner.y);
        float cover = manner.x * shape.y * ((manner.y == MASK_BY_ALPHA) ? 1.0 : shape.x);
        value = (manner.y <= ADD) ? min(value + cover, 1.0) : value * (1.0 - cover);
    }
    COLOR = vec4(round(value * 255.0) / 255.0, 0.0, 0.0, 1.0);
}
