const bool ERODES = false;
#include "bullet_command.glsl"
#include "bullet_boost.glsl"

// Bullets as columns of floats in the numbers. It is given:
// 0, where those of BulletCrowd::writeColumns start, their length, 1 if they are animated, and where the order starts;
// 1, where the styles start, their count, and its own blend. A style is its look, its hue and its blend;
// 2 and 3, the colours of a boost.
float floatAt(float start, int index) {
    vec4 four = numbersAt(int(start) + (index >> 2));
    vec2 two = ((index & 2) == 0) ? four.xy : four.zw;
    return ((index & 1) == 0) ? two.x : two.y;
}

float inColumn(int column, int index) { return floatAt(ownGiven(0).x, column * int(ownGiven(0).y) + index); }

vec4 placeAndHeading(int index) {
    float bearing = inColumn(2, index);
    float down = (bearing > 1.0) ? 2.0 - bearing : bearing;
    float across = (bearing > 1.0) ? abs(down) - 1.0 : 1.0 - abs(down);
    return vec4(inColumn(0, index), inColumn(1, index), across, down);
}

Placed placeCorner(vec2 corner, int quad) {
    int index = IS_IN_ORDER ? int(floatAt(ownGiven(0).w, quad)) : quad;
    int both = int(inColumn(3, index));
    ivec2 styleHue = ivec2(both >> 16, both & 65535);
    vec4 style = numbersAt(int(ownGiven(1).x) + min(styleHue.x, int(ownGiven(1).y) - 1));
    if (float(styleHue.x) >= ownGiven(1).y || style.z != ownGiven(1).z) return placedAt(vec3(0.0), vec4(0.0));

    bool isAnimated = ownGiven(0).z > 0.0;
    vec3 ageLeftSpeed = vec3(0.0, 1e6, 0.0);
    if (isAnimated) ageLeftSpeed = vec3(inColumn(4, index), inColumn(5, index), inColumn(6, index));
    float boost = 1.0;
    if (ownGiven(2).w > 0.0) boost = inColumn(isAnimated ? 7 : 4, index);
    vec3 hsv = boostedTint(style.y + float(styleHue.y), boost, ownGiven(2), ownGiven(3));
    return placeBullet(corner, placeAndHeading(index), vec4(ageLeftSpeed, style.x),
                       vec4(hsv.x * (360.0 / 65536.0), hsv.yz, 1.0), vec4(1.0, 1.0, 0.0, 0.0));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return shadeBulletQuad(across, first, second, third); }
