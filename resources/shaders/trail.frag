uniform sampler2D values;
uniform sampler2D voronoi;
uniform vec4 box;
uniform vec2 bufferSpan, ground, noiseShift, noiseStart;
uniform float noiseSpan, noiseAmount;

in vec2 place;
out vec4 result;

#ifdef CLOUD
uniform vec2 edge;
uniform vec4 outline, outer, inner;

vec4 painted(float v, vec2 pixel) {
    ivec2 p = ivec2(pixel - noiseShift + 65536.0) & 3;
    int bayer = (((p.x ^ p.y) & 1) << 3) | ((p.y & 1) << 2) | ((p.x ^ p.y) & 2) | (p.y >> 1);
    float depth = (v - edge.y) / max(0.75 * (1.0 - edge.y), 1e-4);
    vec4 c = v < edge.y ? outline : depth > (float(bayer) + 0.5) / 16.0 ? inner : outer;
    return v < edge.x || v <= 0.0 ? vec4(0.0) : vec4(c.rgb, 1.0) * c.a;
}
#else
uniform int bandCount;
uniform vec4 ranges[32], colors[32];
#ifdef TEXTURES
uniform vec4 rectangles[32];
uniform sampler2D textures, paletteTable;
uniform int paletteSide;
#endif

vec4 painted(float v, vec2 pixel) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < bandCount; ++i) {
        vec4 c = colors[i];
#ifdef TEXTURES
        c *= texelFetch(textures, ivec2(rectangles[i].xy + mod(pixel - ground, rectangles[i].zw)), 0);
#endif
        if (v >= ranges[i].x && v <= ranges[i].y) sum = mix(sum, vec4(c.rgb, 1.0), c.a);
    }
#ifdef TEXTURES
    if (paletteSide > 0 && sum.a > 0.0) sum.rgb = snapped(sum.rgb / sum.a, paletteTable, paletteSide) * sum.a;
#endif
    return sum;
}
#endif

#ifdef SKY
uniform float cover;
uniform int octaves;

// Fractal Voronoi noise: each octave has cells of half the size, and half the weight.
float valueAt(vec2 pixel) {
    vec2 texel = (pixel - noiseShift) / noiseSpan + noiseStart;
    float sum = 0.0;
    float weights = 0.0;
    float size = 1.0;
    for (int i = 0; i < octaves; ++i, size *= 0.5) {
        sum += size * textureLod(voronoi, texel / size + float(i) * 0.37, 0.0).r;
        weights += size;
    }
    return clamp(edge.x + (mix(0.15, 0.7, cover) - sum / weights) * 3.5, 0.0, 1.0);
}
#else
float valueAt(vec2 pixel) {
    float v = textureLod(values, (pixel - box.xy) / bufferSpan, 0.0).r / 255.0;
    float noise = 0.42 - textureLod(voronoi, (pixel - noiseShift) / noiseSpan + noiseStart, 0.0).r;
    // The noise fades with the buffer, so that it draws nothing where that is empty.
    return clamp(v + 2.0 * noiseAmount * noise * min(v * 12.0, 1.0), 0.0, 1.0);
}
#endif

void main() {
    vec2 pixel = floor(place) + 0.5;
    result = painted(valueAt(pixel), pixel);
}
