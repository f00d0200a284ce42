// Each texel holds all that one bilinear sample needs, and the filtering is done here. That is exact on every
// driver, where hardware may filter to 8 bits, and on software GL it is two reads in place of eight.
uniform highp usampler2D shapes;
uniform highp usampler2D ramps;
uniform float covers; // 1 for alpha blending, 0 for additive.

flat in vec4 colour;
flat in vec4 region; // The shape's middle in the atlas, less half a texel, and its half size.
#ifdef POINTS
flat in vec4 toShape;
flat in vec2 origin;
#else
in vec2 fromMiddle;
#endif
#ifdef LIVING
flat in vec4 living; // The ramp's shift and cycle, the opacity, and 1 if it is pixelated.
flat in int toBlues;
#endif
out vec4 result;

vec4 bytes(uint word) { return vec4(ivec4(uvec4(word >> 24u, word >> 16u, word >> 8u, word) & 255u)); }

vec4 bulletRamp(float position, float row) {
    uvec2 pair = texelFetch(ramps, rowOfTable(int(row), 256) + ivec2(position, 0), 0).rg;
    return mix(bytes(pair.r), bytes(pair.g), fract(position)) * (1.0 / 255.0);
}

#include "bullet_moved_ramp.glsl"

void main() {
#ifdef OVERDRAW
    result = vec4(1.0 / 255.0, 0.0, 0.0, 0.0);
#else
#ifdef POINTS
    vec2 away = gl_FragCoord.xy - origin;
    vec2 fromMiddle = away.x * toShape.xy + away.y * toShape.zw;
#endif
    vec2 within = clamp(fromMiddle, -region.zw, region.zw);
    vec2 texel = region.xy + within;
    uvec2 square = texelFetch(shapes, ivec2(texel), 0).rg;
    vec2 share = fract(texel);
#ifdef LIVING
    if (living.w > 0.0) share = step(0.499, share);
#endif
    vec4 weights = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.y), share.yy);
    float alpha = dot(bytes(square.g), weights);
#ifdef POINTS
    if (within != fromMiddle) alpha = 0.0;
#endif
    float grey = dot(bytes(square.r), weights);
#ifdef TINTED
    // TintedRamps has shaded each entry beforehand.
    uvec2 entry = texelFetch(ramps, ivec2(rampPosition(grey) * TINTED + 0.5, colour.x), 0).rg;
    vec4 light = vec4(ivec4(entry.r >> 16u, entry.r & 65535u, entry.g >> 16u, entry.g & 65535u));
    result = light * vec4(1.0, 1.0, 1.0, covers) * (alpha / (255.0 * 65535.0));
#elif defined(LIVING)
    vec4 plain;
    if (toBlues > 0) {
        uvec2 greensBlues = texelFetch(shapes, ivec2(texel) + ivec2(toBlues, 0), 0).rg;
        plain = vec4(grey, dot(bytes(greensBlues.r), weights), dot(bytes(greensBlues.g), weights), 255.0) / 255.0;
    } else {
        plain = movedRamp(grey, colour.x, living.xy);
    }
    result = tintBullet(plain, alpha * living.z * (1.0 / 255.0), colour.y, colour.zw, covers);
#else
    result = shadeBullet(grey, alpha * (1.0 / 255.0), colour.x, colour.y, colour.zw, covers);
#endif
#endif
}
