#include "bullet_quad.glsl"

// The editor's own stream of random numbers, as in core/base/random.h. Its constants are written as signed ones.
uint scrambled(uint bits) {
    uint once = (bits ^ (bits >> uint(16))) * uint(-2048144789);
    uint twice = (once ^ (once >> uint(13))) * uint(-1028477387);
    return twice ^ (twice >> uint(16));
}

float chanceNumber(uint stream, int which) {
    return float(scrambled(stream + uint(which) * uint(-1640531527))) / 4294967296.0;
}

// A curve's points are texels, in order.
float curveAt(int start, int count, float along) {
    vec2 before = lookTexel(start).xy;
    for (int i = 0; i < count; i++) {
        vec2 point = lookTexel(start + i).xy;
        if (point.x > along) return (i == 0) ? point.y : mix(before.y, point.y, (along - before.x) / (point.x - before.x));
        before = point;
    }
    return before.y;
}

float thrownAngle(vec4 angleSpreadEven, float index, float count, float chance) {
    float share = chance - 0.5;
    if (angleSpreadEven.z > 0.0 && angleSpreadEven.y == 360.0) share = index / count;
    else if (angleSpreadEven.z > 0.0) share = (count == 1.0) ? 0.0 : index / (count - 1.0) - 0.5;
    return angleSpreadEven.x + angleSpreadEven.y * share;
}

// One particle of a burst. a: the burst's place and heading. b: its hue, its scale, and its seed's two halves.
// c: the tick of its start, the layer's look, and the particle's number. `tick` is the present one.
Corner burstCorner(vec2 corner, vec4 a, vec4 b, vec4 c, float tick, float zoom) {
    int look = int(c.y);
    vec4 countDelayLifeVariation = lookTexel(look);
    vec4 angleSpreadEvenRadius = lookTexel(look + 1);
    vec4 speedDragGravity = lookTexel(look + 2);
    vec4 pointingSpinFacingLayer = lookTexel(look + 3);
    ivec3 points = ivec3(lookTexel(look + 4).xyz);
    uint seed = (uint(b.z) << uint(16)) + uint(b.w);
    uint stream = scrambled(scrambled(scrambled(seed) + uint(pointingSpinFacingLayer.w)) + uint(c.z));

    float variation = countDelayLifeVariation.w;
    float ticks = tick - c.x - countDelayLifeVariation.y;
    float lifetime = countDelayLifeVariation.z * (1.0 - variation * chanceNumber(stream, 1));
    if (ticks < 0.0 || ticks >= lifetime) return hiddenCorner();
    float age = ticks / 60.0;
    float angle = thrownAngle(angleSpreadEvenRadius, c.z, countDelayLifeVariation.x, chanceNumber(stream, 2));
    vec2 thrown = rotatedBy(a.zw, atDegrees(angle));
    float speed = speedDragGravity.x * (1.0 - variation * chanceNumber(stream, 3));
    float speedLeft = exp(-speedDragGravity.y * age);
    float coasted = (speedDragGravity.y > 1e-3) ? (1.0 - speedLeft) / speedDragGravity.y : age;
    vec2 velocity = thrown * (speed * speedLeft) + speedDragGravity.zw * age;
    vec2 away = thrown * (angleSpreadEvenRadius.w + speed * coasted) + speedDragGravity.zw * (age * age / 2.0);

    // A particle points along its flight, tumbles, or stands upright.
    vec2 heading = atDegrees(pointingSpinFacingLayer.z);
    vec2 tumble = vec2(chanceNumber(stream, 5), chanceNumber(stream, 6)) * 2.0 - vec2(1.0);
    if (pointingSpinFacingLayer.x == 0.0) heading = unitOr(velocity, thrown);
    if (pointingSpinFacingLayer.x == 1.0) heading = atDegrees(180.0 * tumble.x + pointingSpinFacingLayer.y * tumble.y * age);

    int curves = look + 5;
    float along = ticks / lifetime;
    vec4 levels = vec4((1.0 - variation * chanceNumber(stream, 4)) * curveAt(curves, points.x, along),
                       curveAt(curves + points.x, points.y, along),
                       curveAt(curves + points.x + points.y, points.z, along), 0.0);
    float bulletLook = float(curves + points.x + points.y + points.z);
    return bulletCorner(corner, vec4(a.xy + away * b.y, heading), vec4(age, 1e6, length(velocity), bulletLook),
                        vec4(b.x, 1.0, 1.0, b.y), levels, zoom);
}
