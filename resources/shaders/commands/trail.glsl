// It is given: 0, its box; 1, the pixels to a texel of its buffer and to one of its bands' textures, and the ground's
// shift; 2, the noise's shift and start; 3, the noise's span and amount, and the sky's cover and octaves; 4, the
// cloud's edges and the count of bands; 5 to 7, the cloud's colours; and 8, its lift.
// A band is two texels of the numbers: its range with its colour in two halves, and its texture's rectangle.
vec2 bandRange(int band) { return recordAt(2 * band).xy; }
vec4 bandColor(int band, vec2 pixel) {
    vec2 halves = recordAt(2 * band).zw;
    vec2 high = floor(halves / 256.0);
    vec4 c = vec4(high.x, halves.x - 256.0 * high.x, high.y, halves.y - 256.0 * high.y) / 255.0;
    if (!IS_TEXTURED) return c;
    vec4 rectangle = recordAt(2 * band + 1);
    return c * texelFetch(image2, ivec2(rectangle.xy + mod(pixel - ownGiven(1).zw, rectangle.zw) / ownGiven(1).y), 0);
}
#include "trail.glsl"

Placed placeCorner(vec2 corner, int quad) {
    vec2 place = mix(ownGiven(0).xy, ownGiven(0).zw, corner);
    return placedAt(onScreen(place, ownGiven(8).x), vec4(place, 0.0, 0.0));
}

// A texel holds its own value and those right of it and below it, so that no driver's filter rounds to 8 bits.
float bufferedAt(vec2 pixel) {
    vec2 texel = max((pixel - ownGiven(0).xy) / ownGiven(1).x - vec2(0.5), vec2(0.0));
    vec4 square = texelFetch(image0, min(ivec2(texel), textureSize(image0, 0) - ivec2(1)), 0);
    vec2 rows = mix(square.xz, square.yw, fract(texel.x));
    return mix(rows.x, rows.y, fract(texel.y));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    // A little is added, since the middle of a finish's square may lie just on an edge.
    vec2 pixel = floor(across.xy + vec2(0.002)) + vec2(0.5);
    vec2 noisePlace = (pixel - ownGiven(2).xy) / ownGiven(3).x + ownGiven(2).zw;
    float value;
    if (IS_SKY) value = skyValue(image1, noisePlace, int(ownGiven(3).w), ownGiven(3).z, ownGiven(4).x);
    else value = wakeValue(bufferedAt(pixel), image1, noisePlace, ownGiven(3).y);
    if (IS_CLOUD) return shadeCloud(value, pixel - ownGiven(2).xy, ownGiven(4).xy, ownGiven(5), ownGiven(6), ownGiven(7));
    return shadeBands(value, pixel, int(ownGiven(4).z));
}
