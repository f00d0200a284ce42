varying flat vec4 modulation;

// Modulate, for premultiplied colour.
vec4 tinted(vec4 c, vec4 tint) { return c * vec4(tint.rgb, 1.0) * tint.a; }

vec3 texelAt(sampler2D image, ivec2 place) { return texelFetch(image, place, 0).rgb; }

// Red and alpha between four texels. Drivers may filter to 8 bits only, which a steep ramp shows as steps.
vec2 between(sampler2D image, ivec2 low, ivec2 high, vec2 share) {
    vec4 upper = mix(texelFetch(image, low, 0), texelFetch(image, ivec2(high.x, low.y), 0), share.x);
    vec4 lower = mix(texelFetch(image, ivec2(low.x, high.y), 0), texelFetch(image, high, 0), share.x);
    return mix(upper, lower, share.y).ra;
}

vec4 onRamp(sampler2D image, float texel, float row) {
    return textureLod(image, (vec2(texel, row) + 0.5) / vec2(textureSize(image, 0)), 0.0);
}

// A texel of what parts/table.gd has uploaded.
vec4 entryOf(sampler2D numbers, int index) { return texelFetch(numbers, ivec2(index % 1024, index / 1024), 0); }
