// What the commands for listed bullets and for crowds share.
vec4 lookTexel(int index) { return numbersAt(index); }
vec4 shapeTexel(ivec2 place) { return texelFetch(image0, place, 0); }
#include "ramp_rows.glsl"
vec4 bulletRamp(float position, float row) { return onRampRow(image1, position, row); }
#include "bullet_quad.glsl"

// As bulletCorner, but it stays upright under any camera.
Placed placeBullet(vec2 corner, vec4 a, vec4 b, vec4 c, vec4 d) {
    vec2 heading = unitOr(vec2(dot(given[0].xy, a.zw), dot(given[1].xy, a.zw)), vec2(1.0, 0.0));
    Corner own = bulletCorner(corner, vec4(0.0, 0.0, heading), b, c, d, viewZoom());
    return Placed(onScreen(a.xy, 0.0) + vec3(own.place * viewZoom(), 4.0), own.across, own.first, own.second, own.third);
}
