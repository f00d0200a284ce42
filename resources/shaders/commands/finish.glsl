// The pixel finish. It is given: 1, the palette's side, and 1 for a dither; 2, the outline's colour.
#include "dither.glsl"
#include "palette.glsl"
#include "patch.glsl"

// Additive light has no alpha of its own, and shows as far as it is bright.
float coverOf(vec4 c) { return max(max(c.r, c.g), max(c.b, c.a)); }

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    ivec2 texel = texelOfPatch(across);
    vec4 c = patchAt(texel);
    float cover = coverOf(c);
    if (HAS_PALETTE || IS_HARD) {
        vec3 straight = c.rgb / max(cover, 1e-6);
        if (HAS_PALETTE) straight = snapped(straight, image1, int(ownGiven(1).x));
        c = vec4(straight, 1.0) * (IS_HARD ? step(mix(0.5, ditherAt(texel), ownGiven(1).y), cover) : cover);
    }
    if (IS_OUTLINED) {
        vec4 beside = max(max(patchAt(texel + ivec2(1, 0)), patchAt(texel - ivec2(1, 0))),
                          max(patchAt(texel + ivec2(0, 1)), patchAt(texel - ivec2(0, 1))));
        if (cover < 0.5 && coverOf(beside) >= 0.5) c = ownGiven(2);
    }
    return c;
}
