uniform sampler2D shapes;
uniform sampler2D ramps;
uniform float covers; // 1 for alpha blending, 0 for additive.

flat in vec4 colour;
#ifdef POINTS
flat in vec4 toShape;
flat in vec2 origin;
flat in vec4 region;
#else
in vec2 texel;
#endif
out vec4 result;

void main() {
#ifdef OVERDRAW
    result = vec4(1.0 / 255.0, 0.0, 0.0, 0.0);
#else
#ifdef POINTS
    vec2 away = gl_FragCoord.xy - origin;
    vec2 place = away.x * toShape.xy + away.y * toShape.zw;
    vec2 shape = textureLod(shapes, region.xy + place * region.zw, 0.0).rg;
    if (max(abs(place.x), abs(place.y)) > 0.5) shape.y = 0.0;
#else
    vec2 shape = textureLod(shapes, texel, 0.0).rg;
#endif
    // Filter the grey first and the ramp second: that keeps a magnified sprite crisp.
    vec4 c = textureLod(ramps, vec2((1.0 - shape.x) * (255.0 / 256.0) + 0.5 / 256.0, colour.x), 0.0);
    result = vec4(recolored(c.rgb, colour.y, colour.zw), covers) * (shape.y * c.a);
#endif
}
