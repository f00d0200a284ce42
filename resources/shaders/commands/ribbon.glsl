// An instance is the stretch between two of the nodes that RibbonDraw describes. It is given:
// 0, where the steps of its curves start and their count, its lift, and its hue in sixths. A step is half the width, the
//    opacity and the ramp's shift;
// 1, how much of the ramp lies across it, whether it covers, and its texture's length and scroll.
#include "ramp_rows.glsl"
vec4 bulletRamp(float position, float row) { return onRampRow(image0, position, row); }
#include "bullet.glsl"
#include "quad.glsl"

vec3 curvesAt(vec4 node) {
    float steps = mod(node.z, 2.0) * ownGiven(0).y;
    float before = min(floor(steps), ownGiven(0).y - 1.0);
    int index = int(ownGiven(0).x + before);
    return mix(numbersAt(index).xyz, numbersAt(index + 1).xyz, steps - before);
}

// `across` is in pixels: how far aside it is, half the width there, and how far from the head; and then the corner.
Placed placeCorner(vec2 corner, int quad) {
    vec4 near = recordAt(quad + 1);
    vec4 far = recordAt(quad + 2);
    if (near.z < 0.0 || far.z < 0.0) return placedAt(vec3(0.0), vec4(0.0));
    bool isNear = corner.y < 0.5;
    vec4 node = isNear ? near : far;
    vec4 beyond = recordAt(isNear ? quad : quad + 3);
    vec2 other = (beyond.z < 0.0) ? node.xy : beyond.xy;
    vec2 sideways = isNear ? acrossAt(other, near.xy, far.xy) : acrossAt(near.xy, far.xy, other);
    vec3 atNear = curvesAt(near);
    vec3 atFar = curvesAt(far);
    float halfWidth = isNear ? atNear.x : atFar.x;
    float aside = (halfWidth + 1.0 / viewZoom()) * (corner.x * 2.0 - 1.0);
    return Placed(onScreen(node.xy + sideways * aside, ownGiven(0).z), vec4(aside, halfWidth, node.w, corner.y),
                  vec4(atNear.yz, atFar.yz), vec4(floor(near.z / 2.0) * (6.0 / 512.0), 0.0, 0.0, 0.0), vec4(0.0));
}

vec4 shadeOwn(vec4 across, vec4 ends, vec4 hue, vec4 unused) {
    vec2 opacityShift = mix(ends.xy, ends.zw, across.w);
    // Its head is round.
    float away = length(vec2(across.x, max(across.y - across.z, 0.0)));
    float radius = max(across.y, 0.5 / viewZoom());
    float cover = clamp((radius - away) * viewZoom() + 0.5, 0.0, 1.0) * across.y / radius;
    float grey = 1.0 - ownGiven(1).x * min(away / radius, 1.0);
    if (IS_TEXTURED) {
        float edge = 0.5 / float(textureSize(image1, 0).y);
        vec2 place = vec2(ownGiven(1).w - across.z / ownGiven(1).z, clamp(0.5 - 0.5 * across.x / radius, edge, 1.0 - edge));
        vec4 texel = textureLod(image1, place, 0.0);
        grey *= dot(texel.rgb, vec3(0.299, 0.587, 0.114));
        cover *= texel.a;
    }
    return shadeBullet(255.0 * max(grey - opacityShift.y, 0.0), cover * opacityShift.x, 0.0, ownGiven(0).w + hue.x,
                       vec2(1.0), ownGiven(1).y);
}
