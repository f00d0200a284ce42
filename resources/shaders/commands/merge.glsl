// Particles that have piled up as alpha. It is given: 1, the hue in sixths, whether it covers, the light and its reach.
#include "patch.glsl"
#include "ramp_rows.glsl"
vec4 bulletRamp(float position, float row) { return onRampRow(image1, position, row); }
#include "bullet.glsl"

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    ivec2 texel = texelOfPatch(across);
    ivec2 toShade = ivec2(int(ownGiven(1).w));
    float thickness = patchAt(texel).a;
    float slope = patchAt(texel + toShade).a - patchAt(texel - toShade).a;
    // The light changes colours alone, so the blob keeps its outline.
    vec4 c = bulletRamp(rampPosition(255.0 * clamp(thickness * (1.0 + ownGiven(1).z * slope), 0.0, 1.0)), 0.0);
    c.a = bulletRamp(rampPosition(255.0 * thickness), 0.0).a;
    // A ramp need not end clear.
    return tintBullet(c, min(1.0, 12.0 * thickness), ownGiven(1).x, vec2(1.0), ownGiven(1).y);
}
