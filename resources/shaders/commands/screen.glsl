#include "palette.glsl"

// A finished picture, swayed and snapped. It is given its rectangle; the wobble's reach and its phase in turns; and the
// palette's side, and the share of the width from which that applies.
Placed placeCorner(vec2 corner, int quad) {
    return placedAt(vec3(mix(ownGiven(0).xy, ownGiven(0).zw, corner), 0.0), vec4(corner, 0.0, 0.0));
}

// Where a swaying picture is read.
vec2 wobbled(vec2 place) {
    // A parabola for each half wave: close enough to a sine, and much cheaper without a GPU.
    vec2 x = fract(vec2(1.0 - place.y, place.x) * 3.0 + vec2(ownGiven(1).z)) * 2.0 - vec2(1.0);
    return place + ownGiven(1).xy * (4.0 * x * (abs(x) - vec2(1.0))) * vec2(1.0, -0.5);
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    ivec2 size = textureSize(image0, 0);
    vec4 c = texelFetch(image0, inTarget(nearestOf(wobbled(across.xy), size), size), 0);
    if (SHOWS_OVERDRAW) {
        // Black, blue, red, yellow and white stand for 0, 1, 4, 16 and 64 layers.
        float heat = (c.r > 0.0) ? (1.0 + log2(c.r * 255.0) / 2.0) : 0.0;
        return vec4(clamp(vec3(heat - 1.0, heat - 2.0, max(1.0 - abs(heat - 1.0), heat - 3.0)), 0.0, 1.0), 1.0);
    }
    if (!HAS_PALETTE || across.x < ownGiven(2).y) return c;
    // Additive light may be brighter than its alpha.
    c = clamp(c, 0.0, 1.0);
    float alpha = max(max(c.r, c.g), max(c.b, c.a));
    return vec4(snapped(c.rgb / max(alpha, 1e-6), image1, int(ownGiven(2).x)), 1.0) * alpha;
}
