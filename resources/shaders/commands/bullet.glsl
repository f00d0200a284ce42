#include "bullet_command.glsl"

Placed placeCorner(vec2 corner, int quad) {
    int start = 4 * quad;
    return placeBullet(corner, recordAt(start), recordAt(start + 1), recordAt(start + 2), recordAt(start + 3));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return shadeBulletQuad(across, first, second, third); }
