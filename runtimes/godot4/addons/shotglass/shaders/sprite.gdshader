shader_type canvas_item;
render_mode blend_premul_alpha;

uniform sampler2D picture : filter_nearest;
uniform sampler2D variants : filter_nearest; // Whether each cell is high, and whether it points down.
uniform vec2 frame_corner;
uniform vec2 art_size;
uniform bool is_plain; // One square stands for all.
uniform vec3 from_lattice; // Pixels to a lattice unit, and whether it is of hexagons.
uniform vec3 to_lattice;
uniform float from_corners[28];
uniform float to_corners[28];
uniform int motion_number;
uniform float motion_progress;
uniform vec4 motion_blast;
uniform float cell_gap;
uniform vec4 outline_color;
uniform float whiteness;

varying vec2 in_art;
varying float towards_middle;

const float TELEPORT_RISE = 0.9;

vec2 fromCorner(int index) { return vec2(from_corners[2 * index], from_corners[2 * index + 1]); }
vec2 toCorner(int index) { return vec2(to_corners[2 * index], to_corners[2 * index + 1]); }

#include "inputs.glsl"
#include "sprite_motion.glsl"
#include "sprite.glsl"

// An instance is a pixel of the art, and a vertex's x is the number of its corner.
void vertex() {
    int number = int(VERTEX.x);
    ivec2 at = ivec2(INSTANCE_ID % int(art_size.x), INSTANCE_ID / int(art_size.x));
    towards_middle = VERTEX.y;
    in_art = vec2(at) + 0.5;
    modulation = COLOR;
    if (is_plain) {
        VERTEX = fromCorner(number) * art_size * from_lattice.xy;
        in_art = (fromCorner(number) / 12.0 + 0.5) * art_size;
    } else if (texelFetch(picture, ivec2(frame_corner) + at, 0).a > 0.0) {
        VERTEX = spriteVertex(number, vec4(vec2(at), texelAt(variants, at).rg), art_size, from_lattice, to_lattice,
                              (motion_number == MORPH) ? motion_progress : 0.0, cell_gap, motion_number,
                              motion_progress, motion_blast, TELEPORT_RISE);
    } else {
        VERTEX = vec2(0.0);
    }
}

void fragment() {
    vec4 own = texelFetch(picture, ivec2(frame_corner + clamp(in_art, vec2(0.0), art_size - 0.5)), 0);
    vec4 c = shadeSprite(own, outline_color, towards_middle, vec2(dFdx(towards_middle), dFdy(towards_middle)));
    COLOR = tinted(mix(c, c.aaaa, whiteness), modulation);
}
