#include "bullet_command.glsl"
#include "bullet_boost.glsl"

// Bullets in the simulation's own columns. It is given: 0, where x, y and the heading's x and y start in the numbers;
// 1, where the speeds, the order and the styles do, and the count of styles; 2, the tick's low and high half, the
// seconds to take back, and where the details start in image2; 3 and 4, the colours of a boost; and 5, its blend.
// A style is its look, its hue and its blend.
float inColumn(float start, int index) {
    vec4 four = numbersAt(int(start) + (index >> 2));
    vec2 two = ((index & 2) == 0) ? four.xy : four.zw;
    return ((index & 1) == 0) ? two.x : two.y;
}

// The low and the high half of one of the four words of a BulletDetail.
ivec2 ofDetail(int index, int word) {
    int texel = int(ownGiven(2).w) + 4 * index + word;
    ivec4 bytes = ivec4(round(texelFetch(image2, ivec2(texel & 2047, texel >> 11), 0) * 255.0));
    return bytes.xz + bytes.yw * 256;
}

Placed placeCorner(vec2 corner, int quad) {
    int index = IS_IN_ORDER ? int(inColumn(ownGiven(1).y, quad)) : quad;
    ivec2 styleHue = ofDetail(index, 2);
    vec4 style = numbersAt(int(ownGiven(1).z) + min(styleHue.x, int(ownGiven(1).w) - 1));
    if (float(styleHue.x) >= ownGiven(1).w || style.z != ownGiven(5).x) return placedAt(vec3(0.0), vec4(0.0));

    ivec2 tick = ivec2(ownGiven(2).xy);
    ivec2 left = ofDetail(index, 1) - tick;
    float age = float((tick.x - ofDetail(index, 3).y) & 65535);
    float speed = inColumn(ownGiven(1).x, index);
    vec2 facing = vec2(inColumn(ownGiven(0).z, index), inColumn(ownGiven(0).w, index));
    vec2 place = vec2(inColumn(ownGiven(0).x, index), inColumn(ownGiven(0).y, index));
    uvec2 boost = uvec2(ofDetail(index, 0));
    vec3 hsv = boostedTint(style.y + float(styleHue.y), uintBitsToFloat(boost.x | (boost.y << uint(16))), ownGiven(3), ownGiven(4));
    return placeBullet(corner, vec4(place - facing * ((age > 0.0) ? speed * ownGiven(2).z : 0.0), (speed < 0.0) ? -facing : facing),
                       vec4(vec2(age, float(left.x + left.y * 65536)) / 60.0, abs(speed), style.x),
                       vec4(hsv.x * (360.0 / 65536.0), hsv.yz, 1.0), vec4(1.0, 1.0, 0.0, 0.0));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return shadeBulletQuad(across, first, second, third); }
