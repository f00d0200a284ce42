// It is given its look.
vec4 lookTexel(int index) { return ownGiven(index); }
vec4 bulletRamp(float position, float row) { return textureLod(image0, vec2((position + 0.5) / 256.0, 0.5), 0.0); }
#include "laser_corner.glsl"
#include "laser.glsl"

Placed placeCorner(vec2 corner, int quad) {
    vec4 a = recordAt(4 * quad);
    vec4 c = recordAt(4 * quad + 2);
    Corner own = laserCorner(corner, a, recordAt(4 * quad + 1), c, recordAt(4 * quad + 3), viewZoom());
    // A flare stays upright under any camera.
    vec2 offset = (c.z < 0.0) ? (own.place - a.zw) : vec2(0.0);
    vec3 raised = vec3(offset * viewZoom(), 2.0 + length(offset) * viewZoom() * uprightGain());
    return Placed(onScreen(own.place - offset, 0.0) + raised, own.across, own.first, own.second, own.third);
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return shadeLaserQuad(across, first, second, third); }
