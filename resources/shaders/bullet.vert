#ifdef MOST_STYLES
#include "bullet_crowd.vert"
#else
layout(location = 0) in vec4 motion; // Position and heading.
layout(location = 1) in vec3 paint;  // Ramp row, hue and look.
layout(location = 2) in vec2 saturationValue;
#ifdef LIVING
layout(location = 3) in vec3 ageLeftSpeed;
layout(location = 4) in vec3 scaleOpacityShift;
#endif
#endif

uniform sampler2D looks;

#include "quad.glsl"

flat out vec4 colour; // The ramp's row, the hue in sixths, saturation and value.
flat out vec4 region;

#ifdef POINTS
uniform float margin;
uniform vec2 topLeft;
flat out vec4 toShape; // With `origin`, maps the window's pixels to texels from the shape's middle.
flat out vec2 origin;
#else
out vec2 fromMiddle;
#endif

#ifdef LIVING
uniform sampler2D frames;

flat out vec4 living; // The ramp's shift and cycle, the opacity, and 1 if it is pixelated.
flat out int toBlues; // How far right of its reds a shape in its own colours has its greens and blues; otherwise 0.

#include "bullet_life.glsl"

// A frame is two texels, its rectangle and its end, in rows of FRAMES_IN_ROW frames.
vec4 ofFrame(int frame, int texel) {
    return texelFetch(frames, ivec2(frame % FRAMES_IN_ROW * 2 + texel, frame / FRAMES_IN_ROW), 0);
}

int frameAt(float age, int first, int last) {
    float time = lifeInLoop(age, ofFrame(last, 1).x);
    while (first < last) {
        int middle = (first + last) / 2;
        if (time < ofFrame(middle, 1).x) last = middle;
        else first = middle + 1;
    }
    return first;
}

vec2 stretched(vec2 v, vec2 along, float by) { return v + along * (dot(v, along) * (by - 1.0)); }
#else
vec2 stretched(vec2 v, vec2 along, float by) { return v; }
#endif

void main() {
#ifdef MOST_STYLES
    if (!readBullet()) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0); // Out of sight.
        gl_PointSize = 1.0;
        return;
    }
#endif
    ivec2 look = rowOfTable(int(paint.z), 7);
    vec4 rectangle = texelFetch(looks, look, 0);
    vec4 sizePivot = texelFetch(looks, look + ivec2(1, 0), 0) * zoom;
    vec4 facingTurnsRadius = texelFetch(looks, look + ivec2(2, 0), 0);

    vec2 heading = normalize((view * vec4(motion.zw, 0.0, 0.0)).xy);
    vec2 turn = turnFor(heading, facingTurnsRadius.xyz);
    float radius = facingTurnsRadius.w;
    float stretch = 1.0;
    colour = vec4(paint.x, paint.y * (6.0 / 65536.0), saturationValue);

#ifdef LIVING
    vec4 framesColoursPixelated = texelFetch(looks, look + ivec2(3, 0), 0);
    vec4 ways = texelFetch(looks, look + ivec2(4, 0), 0);
    vec4 pulseSpinStretch = texelFetch(looks, look + ivec2(5, 0), 0);
    vec4 shiftTimeCycle = texelFetch(looks, look + ivec2(6, 0), 0);
    float age = ageLeftSpeed.x;
    vec3 levels = lifeLevels(age, ageLeftSpeed.y, ways, pulseSpinStretch.xy);
    float scale = max(levels.x * scaleOpacityShift.x, 1e-6);

    rectangle = ofFrame(frameAt(age, int(framesColoursPixelated.x), int(framesColoursPixelated.y)), 0);
    if (pulseSpinStretch.z != 0.0) turn = turned(turn, lifeTurn(age, pulseSpinStretch.z));
    stretch = lifeStretch(ageLeftSpeed.z, pulseSpinStretch.w);
    sizePivot *= scale;
    radius *= scale * stretch;
    colour.z *= levels.y;
    vec2 onRamp = lifeOnRamp(age, shiftTimeCycle.x, shiftTimeCycle.y, shiftTimeCycle.z);
    living = vec4(onRamp.x + scaleOpacityShift.z, onRamp.y, levels.z * scaleOpacityShift.y, framesColoursPixelated.w);
    toBlues = framesColoursPixelated.z > 0.0 ? int(rectangle.z) + 1 : 0;
#endif

    vec3 centre = (view * vec4(motion.xy, 0.0, 1.0)).xyz + vec3(-stretched(turned(sizePivot.zw, turn), heading, stretch), 4.0);
    region = vec4(rectangle.xy + rectangle.zw * 0.5 - 0.5, rectangle.zw * 0.5);

#ifdef POINTS
    gl_Position = vec4(((centre.xy + margin) / (screen + 2.0 * margin) * 2.0 - 1.0) * vec2(1.0, -1.0), clipSpace(centre).zw);
    gl_PointSize = 2.0 * radius * zoom;
    vec2 back = vec2(turn.x, -turn.y);
    toShape = vec4(turned(stretched(vec2(1.0, 0.0), heading, 1.0 / stretch), back),
                   turned(stretched(vec2(0.0, -1.0), heading, 1.0 / stretch), back)) * (rectangle.zw / sizePivot.xy).xyxy;
    origin = topLeft + vec2(centre.x, -centre.y);
#else
    vec2 corner = quadCorner(gl_VertexID);
    gl_Position = clipSpace(centre + vec3(stretched(turned((corner - 0.5) * sizePivot.xy, turn), heading, stretch), 0.0));
    fromMiddle = (corner - 0.5) * rectangle.zw;
#endif
}
