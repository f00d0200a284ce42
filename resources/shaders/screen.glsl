#include "palette.glsl"

// Where a swaying picture is read. The phase is in turns.
vec2 wobbled(vec2 place, vec2 wobble, float phase) {
    // A parabola for each half wave: close enough to a sine, and much cheaper without a GPU.
    vec2 x = fract(place.yx * 3.0 + vec2(phase)) * 2.0 - vec2(1.0);
    return place + wobble * (4.0 * x * (abs(x) - vec2(1.0))) * vec2(1.0, 0.5);
}

// Snaps a premultiplied colour, whose additive light may be brighter than its alpha.
vec4 snappedLight(vec4 light, sampler2D lookUp, int lookUpSide) {
    vec4 c = clamp(light, 0.0, 1.0);
    float alpha = max(max(c.r, c.g), max(c.b, c.a));
    return vec4(snapped(c.rgb / max(alpha, 1e-6), lookUp, lookUpSide), 1.0) * alpha;
}
