// What the commands that lay a Patch on the sheet share. Each instance is a box of the sheet.
// They are given the patch's corner, and the pixels to one of its texels.
Placed placeCorner(vec2 corner, int quad) {
    vec2 pixel = mix(recordAt(quad).xy, recordAt(quad).zw, corner);
    return placedAt(vec3(pixel, 0.0), vec4((pixel - ownGiven(0).xy) / ownGiven(0).z, 0.0, 0.0));
}

ivec2 texelOfPatch(vec4 across) { return ivec2(floor(pastEdges(across.xy))); }

vec4 patchAt(ivec2 texel) {
    ivec2 size = textureSize(image0, 0);
    ivec2 within = clamp(texel, ivec2(0), size - ivec2(1));
    return (within == texel) ? texelFetch(image0, inTarget(within, size), 0) : vec4(0.0);
}
