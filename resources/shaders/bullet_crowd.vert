// Reads a bullet from the simulation's own columns, as BulletCrowd::listInto does, for bullet.vert.
layout(location = 0) in float x;
layout(location = 1) in float y;
layout(location = 2) in float headingX;
layout(location = 3) in float headingY;
layout(location = 4) in float signedSpeed;
layout(location = 5) in float boost;
layout(location = 6) in float expires;
layout(location = 7) in vec4 styleHueLensBorn;

uniform vec4 styles[MOST_STYLES + 1]; // The ramp's row, hue and look, and 1 if this call draws it.
uniform float tick;
uniform float secondsBack;
uniform vec4 weakest;
uniform vec4 strongest;

#include "bullet_boost.glsl"

vec4 motion;
vec3 paint;
vec2 saturationValue;
vec3 ageLeftSpeed;
const vec3 scaleOpacityShift = vec3(1.0, 1.0, 0.0);

// Whether this call draws it.
bool readBullet() {
    vec4 style = styles[min(int(styleHueLensBorn.x), MOST_STYLES)];
    float age = mod(tick - styleHueLensBorn.w, 65536.0);
    vec2 facing = vec2(headingX, headingY);
    motion.xy = vec2(x, y) - facing * (age > 0.0 ? signedSpeed * secondsBack : 0.0);
    motion.zw = signedSpeed < 0.0 ? -facing : facing;
    vec3 tint = boostedTint(mod(style.y + styleHueLensBorn.y, 65536.0), boost, weakest, strongest);
    paint = vec3(style.x, tint.x, style.z);
    saturationValue = tint.yz;
    ageLeftSpeed = vec3(vec2(age, expires - tick) / 60.0, abs(signedSpeed));
    return style.w > 0.0;
}
