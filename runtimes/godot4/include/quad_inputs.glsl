shader_type canvas_item;
render_mode blend_premul_alpha, unshaded;

uniform sampler2D records : filter_nearest;
uniform sampler2D looks : filter_nearest;
uniform sampler2D shapes : filter_nearest;
uniform sampler2D ramps : filter_linear, repeat_disable;
uniform float present_tick;
uniform float ticks_back;

#include "inputs.glsl"

vec4 lookTexel(int index) { return entryOf(looks, index); }
vec4 shapeTexel(ivec2 place) { return texelFetch(shapes, place, 0); }
vec4 bulletRamp(float along, float row) { return onRamp(ramps, along, row); }
