shader_type canvas_item;
render_mode blend_premul_alpha, skip_vertex_transform;

uniform bool is_sky;
uniform bool is_cloud;
uniform vec2 corner; // In the canvas, wherever the node is.
uniform vec2 extent;
uniform sampler2D values : filter_nearest;
uniform vec2 texels;
uniform vec2 ground;
uniform vec4 ground_color;
uniform sampler2D voronoi_tile : filter_linear, repeat_enable;
uniform vec2 noise_shift;
uniform vec2 noise_start;
uniform float noise_span;
uniform float noise_amount;
uniform float sky_cover;
uniform int sky_octaves;
uniform vec2 cloud_edges;
uniform vec4 cloud_colors[3];
uniform int band_count;
uniform vec2 ranges[32];
uniform vec4 colors[32];
uniform vec4 rectangles[32];
uniform sampler2D textures : filter_nearest;
uniform sampler2D palette_table : filter_nearest;
uniform int palette_side;

varying vec2 in_world;

vec2 bandRange(int band) { return ranges[band]; }

vec4 bandColor(int band, vec2 pixel) {
    if (rectangles[band].z == 0.0) return colors[band];
    return colors[band] * texelFetch(textures, ivec2(rectangles[band].xy + mod(pixel - ground, rectangles[band].zw)), 0);
}

#include "inputs.glsl"
#include "trail.glsl"

float bufferAt(vec2 pixel) {
    vec2 texel = clamp((pixel - corner) / extent * texels - 0.5, vec2(0.0), texels - 1.0);
    return between(values, ivec2(texel), ivec2(ceil(texel)), fract(texel)).x;
}

void vertex() {
    VERTEX = corner + VERTEX * extent;
    in_world = VERTEX;
    modulation = COLOR;
}

void fragment() {
    vec2 pixel = floor(in_world) + 0.5;
    vec2 inNoise = (pixel - noise_shift) / noise_span + noise_start;
    float value = is_sky ? skyValue(voronoi_tile, inNoise, sky_octaves, sky_cover, cloud_edges.x) * sign(sky_cover)
                         : wakeValue(bufferAt(pixel), voronoi_tile, inNoise, noise_amount);
    vec4 c = is_cloud ? shadeCloud(value, pixel - noise_shift, cloud_edges, cloud_colors[0], cloud_colors[1], cloud_colors[2])
                      : shadeBands(value, pixel, band_count, palette_table, palette_side);
    COLOR = tinted(c + vec4(ground_color.rgb, 1.0) * (ground_color.a * (1.0 - c.a)), modulation);
}
