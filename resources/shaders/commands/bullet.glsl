vec4 lookTexel(int index) { return numbersAt(index); }
vec4 shapeTexel(ivec2 place) { return texelFetch(image0, place, 0); }
#include "ramp_rows.glsl"
vec4 bulletRamp(float position, float row) { return onRampRow(image1, position, row); }
#include "bullet_quad.glsl"

// The low and the high bits of a whole number.
vec2 unpacked(float both, float lowCount) {
    float high = floor(both / lowCount);
    return vec2(both - high * lowCount, high);
}

// A record is the four texels that bulletCorner takes. A short one has the last three packed into one, as
// core/commands/bullet_commands.cpp does it.
Placed placeCorner(vec2 corner, int quad) {
    int start = quad * (IS_SHORT ? 2 : 4);
    vec4 a = recordAt(start);
    vec4 b = recordAt(start + 1);
    vec4 c;
    vec4 d = vec4(1.0, 1.0, 0.0, 0.0);
    if (IS_SHORT) {
        vec2 hueSaturation = unpacked(b.x, 65536.0);
        vec2 ageValue = unpacked(b.y, 65536.0);
        vec2 leftSpeed = unpacked(b.z, 1024.0);
        c = vec4(hueSaturation.x * (360.0 / 65536.0), hueSaturation.y / 255.0, ageValue.y / 255.0, 1.0);
        b = vec4(ageValue.x / 60.0, leftSpeed.x / 60.0, leftSpeed.y / 16.0, b.w);
    } else {
        c = recordAt(start + 2);
        d = recordAt(start + 3);
    }
    // It stays upright under any camera.
    vec2 heading = unitOr(vec2(dot(given[0].xy, a.zw), dot(given[1].xy, a.zw)), vec2(1.0, 0.0));
    Corner own = bulletCorner(corner, vec4(0.0, 0.0, heading), b, c, d, viewZoom());
    return Placed(onScreen(a.xy, 0.0) + vec3(own.place * viewZoom(), 4.0), own.across, own.first, own.second, own.third);
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return shadeBulletQuad(across, first, second, third); }
