// It is given: 0, its place and its offset; 1, its radii, and the cosine and sine of its tilt; 2, the spokes and rings
// of its mesh and of its grid; 3, its colour; and from 4 on, what shadeShield takes.
// The numbers have a texel for each point of the grid, with its value and that of the next spoke.
vec2 gridSize() { return ownGiven(2).zw; }
vec2 gridPair(int spoke, int ring) { return recordAt(ring * int(ownGiven(2).z) + spoke).xy; }
float shieldPattern(vec2 place) {
    vec4 texel = textureLod(image1, place, 0.0);
    return dot(texel.rgb, vec3(0.299, 0.587, 0.114)) * texel.a;
}
vec4 shieldRamp(float along) { return textureLod(image0, vec2(max(along, 0.5 / 256.0), 0.5), 0.0); }
#include "shield.glsl"

// An instance is a patch of the dome. `across` is the point of the dome as seen from above; the rim is at 1.
Placed placeCorner(vec2 corner, int quad) {
    vec2 mesh = ownGiven(2).xy;
    vec2 radii = ownGiven(1).xy;
    int spokes = int(mesh.x);
    ivec2 node = ivec2(quad % spokes, quad / spokes) + ivec2(corner);
    float angle = 6.28318530718 * float(node.x % spokes) / mesh.x;
    float fromPole = 1.57079632679 * float(node.y) / mesh.y;
    // The outermost ring stands a little outside the rim, which the fragment shader then cuts smoothly.
    float outside = 1.0 / cos(3.14159265359 / mesh.x) + 1.0 / (min(radii.x, radii.y) * viewZoom());
    vec2 disc = vec2(cos(angle), sin(angle)) * sin(fromPole) * ((node.y == int(mesh.y)) ? outside : 1.0);
    vec2 point = ownGiven(0).zw + disc * radii;
    point.y = point.y * ownGiven(1).z - cos(fromPole) * min(radii.x, radii.y) * ownGiven(1).w;
    vec3 raised = vec3(point * viewZoom(), radii.x * 0.5 - point.y * viewZoom() * uprightGain());
    return placedAt(onScreen(ownGiven(0).xy, 0.0) + raised, vec4(disc, 0.0, 0.0));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    vec4 cells = ownGiven(4);
    vec4 lights = ownGiven(5);
    vec4 rest = ownGiven(6);
    return shadeShield(across.xy, rest.w, HAS_PATTERN, cells.x, cells.y, cells.z, HAS_FACETS ? cells.w : 0.0,
                       lights.x, lights.y, lights.z, lights.w, HAS_RAMP, ownGiven(3), rest.x, rest.y, rest.z);
}
