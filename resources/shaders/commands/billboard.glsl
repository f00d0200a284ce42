// A picture that has been worked out for the screen's pixels, and stands upright.
// It is given its corner and the pixels to a texel; the box of texels to draw; and its foot and its flash.
Placed placeCorner(vec2 corner, int quad) {
    vec4 box = IN_PIECES ? recordAt(quad) : ownGiven(1);
    vec2 texel = mix(box.xy, box.zw, corner) + (IS_TURNED ? corner - vec2(0.5) : vec2(0.0));
    vec2 pixel = ownGiven(0).xy + texel * ownGiven(0).z;
    vec3 foot = onScreen(ownGiven(2).xy, 0.0);
    return placedAt(vec3(pixel, foot.z + (foot.y - pixel.y) * uprightGain() + 2.0), vec4(texel, 0.0, 0.0));
}

vec4 boardTexel(ivec2 texel) {
    ivec2 within = clamp(texel, ivec2(0), textureSize(image0, 0) - ivec2(1));
    return (within == texel) ? premultiplied(texelFetch(image0, within, 0)) : vec4(0.0);
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    // A little is added for a canvas that has moved by just half a pixel.
    ivec2 texel = ivec2(floor(across.xy + vec2(0.002)));
    vec4 c = boardTexel(texel);
    if (IS_TURNED) {
        ivec2 low = ivec2(floor(across.xy - vec2(0.5)));
        vec2 share = fract(across.xy - vec2(0.5));
        c = mix(mix(boardTexel(low), boardTexel(low + ivec2(1, 0)), share.x),
                mix(boardTexel(low + ivec2(0, 1)), boardTexel(low + ivec2(1)), share.x), share.y);
    }
    c.rgb = mix(c.rgb, vec3(c.a), ownGiven(2).z);
    if (IS_OUTLINED && c.a == 0.0) {
        float beside = boardTexel(texel + ivec2(1, 0)).a + boardTexel(texel - ivec2(1, 0)).a +
                       boardTexel(texel + ivec2(0, 1)).a + boardTexel(texel - ivec2(0, 1)).a;
        c = vec4(0.06, 0.05, 0.12, 1.0) * min(beside, 1.0);
    }
    return c;
}
