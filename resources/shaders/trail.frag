uniform sampler2D values, voronoi, textures, paletteTable;
uniform vec4 box;
uniform vec2 bufferSpan, ground, noiseShift, noiseStart, edge;
uniform float noiseSpan, noiseAmount, cover, textureScale;
uniform vec4 outline, outer, inner;
uniform int bandCount, paletteSide, octaves;
uniform vec4 ranges[32], colors[32], rectangles[32];

in vec2 place;
out vec4 result;

vec2 bandRange(int band) { return ranges[band].xy; }

vec4 bandColor(int band, vec2 pixel) {
#ifdef TEXTURES
    return colors[band] * texelFetch(textures, ivec2(rectangles[band].xy + mod(pixel - ground, rectangles[band].zw) * textureScale), 0);
#else
    return colors[band];
#endif
}

#include "trail.glsl"

void main() {
    vec2 pixel = floor(place) + 0.5;
    vec2 noisePlace = (pixel - noiseShift) / noiseSpan + noiseStart;
#ifdef SKY
    float value = skyValue(voronoi, noisePlace, octaves, cover, edge.x);
#else
    float buffered = textureLod(values, (pixel - box.xy) / bufferSpan, 0.0).r / 255.0;
    float value = wakeValue(buffered, voronoi, noisePlace, noiseAmount);
#endif
#if defined(CLOUD)
    result = shadeCloud(value, pixel - noiseShift, edge, outline, outer, inner);
#elif defined(TEXTURES)
    result = shadeBands(value, pixel, bandCount, paletteTable, paletteSide);
#else
    result = shadeBands(value, pixel, bandCount, paletteTable, 0); // The pass has snapped the flat colours.
#endif
}
