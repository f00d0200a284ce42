#include "quad_inputs.glsl"
#include "bullet_quad.glsl"

// sin(x) / x and its slope. Near 0, a graphics card's sine is too coarse to be divided.
vec2 sincAndSlope(float x) {
    float squared = x * x;
    if (abs(x) > 0.6) return vec2(sin(x), cos(x) - sin(x) / x) / x;
    return vec2(1.0 - squared / 6.0 * (1.0 - squared / 20.0 * (1.0 - squared / 42.0)),
                -x / 3.0 * (1.0 - squared / 10.0 * (1.0 - squared / 28.0)));
}

// start: a place, an angle and a speed. change: what each tick adds to the speed and to the angle, the tick of that
// start, and that of its birth. paint: as for bulletCorner, with a size of 0 for an empty slot.
// end: the tick at which it is gone, and its look.
Corner flyingCorner(vec2 corner, vec4 start, vec4 change, vec4 paint, vec4 end, float zoom) {
    if (paint.w == 0.0) return hiddenCorner();
    float ticks = max(present_tick - change.z - ticks_back, 0.0);
    float middle = (ticks + 1.0) / 2.0;
    // The sum of all its moves, as in parts/shot.gd.
    vec2 whole = sincAndSlope(ticks * change.y / 2.0);
    vec2 single = sincAndSlope(change.y / 2.0);
    float chord = ticks * whole.x / single.x;
    float lean = (ticks * ticks * whole.y - chord * single.y) / (2.0 * single.x);
    vec2 sum = vec2((start.w + change.x * middle) * chord, -change.x * lean) / 60.0;
    vec2 at = start.xy + rotatedBy(sum, atDegrees(degrees(start.z + change.y * middle)));

    float speed = start.w + change.x * ticks;
    vec2 heading = atDegrees(degrees(start.z + change.y * ticks)) * ((speed < 0.0) ? -1.0 : 1.0);
    vec2 ageLeft = max(vec2(present_tick - change.w - ticks_back, end.x - present_tick + ticks_back), 0.0) / 60.0;
    return bulletCorner(corner, vec4(at, heading), vec4(ageLeft, abs(speed), end.y), paint, vec4(1.0, 1.0, 0.0, 0.0), zoom);
}

#define CORNER flyingCorner(VERTEX, a, b, c, d, zoom)
#define SHADE shadeBulletQuad
#include "quad_stages.glsl"
