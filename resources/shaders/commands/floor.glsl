// It is given its box; its shift, its tile's width and its lift; and its colour, that of its lines, and the light.
Placed placeCorner(vec2 corner, int quad) {
    vec2 place = mix(ownGiven(0).xy, ownGiven(0).zw, corner);
    return placedAt(onScreen(place, ownGiven(1).w), vec4((place - ownGiven(1).xy) / ownGiven(1).z, corner * 2.0 - vec2(1.0)));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    vec2 tiles = across.xy;
    vec3 pool = ownGiven(4).rgb * (1.25 - 0.33 * dot(across.zw, across.zw));
    if (HAS_IMAGE) {
        ivec2 size = textureSize(image0, 0);
        // Only from above can whole rows of pixels lie on edges.
        vec2 place = mix(tiles, pastEdges(tiles), step(1.0, groundSquash()));
        vec4 texel = texelFetch(image0, nearestOf(fract(place * vec2(1.0, float(size.x) / float(size.y)) + vec2(0.5)), size), 0);
        return vec4(texel.rgb * pool, 1.0) * texel.a;
    }
    vec2 toLine = (vec2(0.5) - abs(fract(tiles) - vec2(0.5))) * ownGiven(1).z * viewZoom();
    float line = clamp(1.2 - min(toLine.x, toLine.y) * 0.8, 0.0, 1.0);
    float check = fract((floor(tiles.x) + floor(tiles.y)) * 0.5);
    return vec4(mix(ownGiven(2).rgb * (1.0 - 0.2 * check), ownGiven(3).rgb, line * ownGiven(3).a) * pool, 1.0) * ownGiven(2).a;
}
