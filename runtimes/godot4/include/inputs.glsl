varying flat vec4 modulation;

// Modulate, for premultiplied colour.
vec4 tinted(vec4 c, vec4 tint) { return c * vec4(tint.rgb, 1.0) * tint.a; }

vec3 texelAt(sampler2D image, ivec2 place) { return texelFetch(image, place, 0).rgb; }

// Red and green between four texels. Drivers may filter to 8 bits only, which a steep ramp shows as steps.
vec2 between(sampler2D image, ivec2 low, ivec2 high, vec2 share) {
    vec2 upper = mix(texelAt(image, low).rg, texelAt(image, ivec2(high.x, low.y)).rg, share.x);
    return mix(upper, mix(texelAt(image, ivec2(low.x, high.y)).rg, texelAt(image, high).rg, share.x), share.y);
}

// A row of ramps holds 256 colours, and then their alphas.
vec4 onRamp(sampler2D image, float texel, float row) {
    vec2 place = (vec2(texel, row) + 0.5) / vec2(textureSize(image, 0));
    return vec4(textureLod(image, place, 0.0).rgb, textureLod(image, place + vec2(0.5, 0.0), 0.0).r);
}

// A texel of what parts/table.gd has uploaded.
vec4 entryOf(sampler2D numbers, int index) { return texelFetch(numbers, ivec2(index % 1024, index / 1024), 0); }
