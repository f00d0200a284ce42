#include "dither.glsl"

// A trail's pixel is a value from 0 to 1, of the wake or of the sky, painted as a cloud or as bands.

// The wake's buffer, roughened by noise. That fades with the buffer, so that it draws nothing where the buffer is empty.
float wakeValue(float buffered, sampler2D voronoi, vec2 noisePlace, float noiseAmount) {
    float roughness = 0.42 - textureLod(voronoi, noisePlace, 0.0).r;
    return clamp(buffered + 2.0 * noiseAmount * roughness * min(buffered * 12.0, 1.0), 0.0, 1.0);
}

// Fractal Voronoi noise: each octave has cells of half the size, and half the weight.
float skyValue(sampler2D voronoi, vec2 noisePlace, int octaves, float cover, float cloudEdge) {
    float sum = 0.0;
    float weights = 0.0;
    float size = 1.0;
    for (int i = 0; i < octaves; i++) {
        sum += size * textureLod(voronoi, noisePlace / size + vec2(float(i) * 0.37), 0.0).r;
        weights += size;
        size *= 0.5;
    }
    return clamp(cloudEdge + (mix(0.15, 0.7, cover) - sum / weights) * 3.5, 0.0, 1.0);
}

// Premultiplied. The outline lies between the two values of `edge`, and within it `outer` is dithered into `inner`.
vec4 shadeCloud(float value, vec2 pixel, vec2 edge, vec4 outline, vec4 outer, vec4 inner) {
    float depth = (value - edge.y) / max(0.75 * (1.0 - edge.y), 1e-4);
    vec4 dithered = (depth > ditherAt(ivec2(pixel + vec2(65536.0)))) ? inner : outer;
    vec4 c = (value < edge.y) ? outline : dithered;
    return (value < edge.x || value <= 0.0) ? vec4(0.0) : (vec4(c.rgb, 1.0) * c.a);
}

// Premultiplied.
// Needs: vec2 bandRange(int band), and vec4 bandColor(int band, vec2 pixel) with straight alpha.
vec4 shadeBands(float value, vec2 pixel, int bandCount) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < bandCount; i++) {
        vec2 range = bandRange(i);
        if (value >= range.x && value <= range.y) {
            vec4 c = bandColor(i, pixel);
            sum = mix(sum, vec4(c.rgb, 1.0), c.a);
        }
    }
    return sum;
}
