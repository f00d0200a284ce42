#include "bullet_command.glsl"
#include "bullet_boost.glsl"

// Bullets as columns of floats in the numbers, with their details in image2. It is given:
// 0, where the poses of BulletCrowd::writePoses start, their count, and where the speeds and the order start;
// 1, where the styles start, their count, and its own blend. A style is its look, its hue and its blend;
// 2, the tick's low and high half, 1 if there are speeds and details, and where the details start;
// 3 and 4, the colours of a boost.
float inColumn(float start, int index) {
    vec4 four = numbersAt(int(start) + (index >> 2));
    vec2 two = ((index & 2) == 0) ? four.xy : four.zw;
    return ((index & 1) == 0) ? two.x : two.y;
}

// The low and the high half of a word of the details. A BulletDetail has four.
ivec2 ofDetails(int word) {
    int texel = int(ownGiven(2).w) + word;
    ivec4 bytes = ivec4(round(texelFetch(image2, ivec2(texel & 2047, texel >> 11), 0) * 255.0));
    return bytes.xz + bytes.yw * 256;
}

vec4 placeAndHeading(int index) {
    int count = int(ownGiven(0).y);
    float bearing = inColumn(ownGiven(0).x, 2 * count + index);
    float down = (bearing > 1.0) ? 2.0 - bearing : bearing;
    float across = (bearing > 1.0) ? abs(down) - 1.0 : 1.0 - abs(down);
    return vec4(inColumn(ownGiven(0).x, index), inColumn(ownGiven(0).x, count + index), across, down);
}

Placed placeCorner(vec2 corner, int quad) {
    int index = IS_IN_ORDER ? int(inColumn(ownGiven(0).w, quad)) : quad;
    bool isDetailed = ownGiven(2).z > 0.0;
    int both = int(inColumn(ownGiven(0).x, 3 * int(ownGiven(0).y) + index));
    ivec2 styleHue = ivec2(both >> 16, both & 65535);
    vec4 style = numbersAt(int(ownGiven(1).x) + min(styleHue.x, int(ownGiven(1).y) - 1));
    if (float(styleHue.x) >= ownGiven(1).y || style.z != ownGiven(1).z) return placedAt(vec3(0.0), vec4(0.0));

    vec3 ageLeftSpeed = vec3(0.0, 1e6, 0.0);
    float boost = 1.0;
    if (isDetailed) {
        ivec2 tick = ivec2(ownGiven(2).xy);
        ivec2 left = ofDetails(4 * index + 1) - tick;
        float age = float((tick.x - ofDetails(4 * index + 3).y) & 65535);
        ageLeftSpeed = vec3(vec2(age, float(left.x + left.y * 65536)) / 60.0, abs(inColumn(ownGiven(0).z, index)));
        uvec2 halves = uvec2(ofDetails(4 * index));
        boost = uintBitsToFloat(halves.x | (halves.y << uint(16)));
    }
    vec3 hsv = boostedTint(style.y + float(styleHue.y), boost, ownGiven(3), ownGiven(4));
    return placeBullet(corner, placeAndHeading(index), vec4(ageLeftSpeed, style.x),
                       vec4(hsv.x * (360.0 / 65536.0), hsv.yz, 1.0), vec4(1.0, 1.0, 0.0, 0.0));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return shadeBulletQuad(across, first, second, third); }
