shader_type canvas_item;
render_mode unshaded;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform sampler2D table : filter_nearest;
uniform int side;
uniform vec2 corner;
uniform vec2 extent;

#include "inputs.glsl"
#include "palette.glsl"

void vertex() {
    VERTEX = corner + VERTEX * extent;
    modulation = COLOR;
}

void fragment() {
    COLOR = vec4(snapped(textureLod(screen, SCREEN_UV, 0.0).rgb, table, side), 1.0) * modulation;
}
