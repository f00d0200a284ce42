// Needs: const bool ERODES.
#include "erosion.glsl"
#include "quad.glsl"
#include "bullet_life.glsl"
#include "bullet_moved_ramp.glsl"

// The rectangle of the frame that shows at an age, at the mipmap level for a width in screen pixels.
vec4 rectangleOf(int look, float age, float width) {
    vec4 rowFramesLevels = lookTexel(look + 2);
    int stride = 1 + int(rowFramesLevels.z);
    int low = 0;
    int high = int(rowFramesLevels.y) - 1;
    float moment = lifeInLoop(age, lookTexel(look + 6 + high * stride).x);
    while (low < high) {
        int middle = (low + high) / 2;
        if (moment < lookTexel(look + 6 + middle * stride).x) high = middle;
        else low = middle + 1;
    }
    int fullSize = look + 7 + low * stride;
    return lookTexel(fullSize + int(clamp(log2(lookTexel(fullSize).z / width) + 0.5, 0.0, rowFramesLevels.z - 1.0)));
}

// a: the place and the heading. b: the age and the time left in seconds, the speed, and the look.
// c: the hue in degrees, the saturation, the value, and what multiplies the look's size.
// d: what multiplies the size and the opacity just now, what is added to the ramp's shift, and the erosion.
Corner bulletCorner(vec2 corner, vec4 a, vec4 b, vec4 c, vec4 d, float zoom) {
    int look = int(b.w);
    vec4 sizePivot = lookTexel(look) * c.w;
    vec4 facingTurnsCovers = lookTexel(look + 1);
    vec4 pulseSpinStretch = lookTexel(look + 4);
    vec4 shiftCycleSharpness = lookTexel(look + 5);
    vec4 rectangle = rectangleOf(look, b.x, sizePivot.x * zoom * shiftCycleSharpness.w);
    vec3 levels = lifeLevels(b.x, b.y, lookTexel(look + 3), pulseSpinStretch.xy);

    vec2 turn = turnFor(a.zw, facingTurnsCovers.xyz);
    if (pulseSpinStretch.z != 0.0) turn = rotatedBy(turn, lifeTurn(b.x, pulseSpinStretch.z));
    vec2 away = rotatedBy(((corner - vec2(0.5)) * sizePivot.xy - sizePivot.zw) * (levels.x * d.x), turn);
    away += a.zw * (dot(away, a.zw) * (lifeStretch(b.z, pulseSpinStretch.w) - 1.0));

    vec2 moved = lifeOnRamp(b.x, shiftCycleSharpness.x, shiftCycleSharpness.y, shiftCycleSharpness.z);
    vec4 rowAndColours = lookTexel(look + 2);
    return Corner(a.xy + away, vec4(rectangle.xy + corner * rectangle.zw - vec2(0.5), corner),
                  vec4(rowAndColours.x, c.x / 60.0, c.y * levels.y, c.z),
                  vec4(moved.x + d.z, moved.y, levels.z * d.y, facingTurnsCovers.w),
                  vec4(rowAndColours.w, shiftCycleSharpness.w, d.w, 0.0));
}

vec4 shadeBulletQuad(vec4 across, vec4 paint, vec4 living, vec4 coloursSharpness) {
    // Drivers may filter to 8 bits only, which a steep ramp shows as steps.
    ivec2 at = ivec2(across.xy);
    vec2 share = (coloursSharpness.y > 1.0) ? step(0.499, fract(across.xy)) : fract(across.xy);
    vec4 upper = mix(shapeTexel(at), shapeTexel(at + ivec2(1, 0)), share.x);
    vec4 shape = mix(upper, mix(shapeTexel(at + ivec2(0, 1)), shapeTexel(at + ivec2(1)), share.x), share.y);
    vec4 plain = (coloursSharpness.x > 0.0) ? vec4(shape.rgb, 1.0) : movedRamp(shape.r * 255.0, paint.x, living.xy);
    if (ERODES) shape.a *= leftByErosion(across.zw, coloursSharpness.z);
    return tintBullet(plain, shape.a * living.z, paint.y, paint.zw, living.w);
}
