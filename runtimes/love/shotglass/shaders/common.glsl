#pragma language glsl3
// Comes before every shader.
precision highp float;
precision highp int;
precision highp sampler2D;

#ifdef PIXEL
// Each shader defines this. On OpenGL ES, LÖVE's usual entry point takes its arguments at medium precision.
vec4 shade(vec4 tint, Image image, vec2 place, vec2 pixel);

uniform Image MainTex;
void effect() { love_PixelColor = shade(VaryingColor, MainTex, VaryingTexCoord.xy, love_PixelCoord); }
#endif

// love.graphics.setColor, for premultiplied colour.
vec4 tinted(vec4 c, vec4 tint) { return c * vec4(tint.rgb, 1.0) * tint.a; }

vec3 texelAt(Image image, ivec2 place) { return texelFetch(image, place, 0).rgb; }

// Red and alpha between four texels. Drivers may filter to 8 bits only, which a steep ramp shows as steps.
vec2 between(Image image, ivec2 first, ivec2 second, vec2 share) {
    return mix(mix(texelFetch(image, first, 0).ra, texelFetch(image, ivec2(second.x, first.y), 0).ra, share.x),
               mix(texelFetch(image, ivec2(first.x, second.y), 0).ra, texelFetch(image, second, 0).ra, share.x), share.y);
}

vec4 onRamp(Image ramps, float texel, float row) {
    return textureLod(ramps, (vec2(texel, row) + 0.5) / vec2(textureSize(ramps, 0)), 0.0);
}
