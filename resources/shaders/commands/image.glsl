// An image that lies on the ground. It is given its box, and how often it repeats.
Placed placeCorner(vec2 corner, int quad) {
    return placedAt(onScreen(mix(ownGiven(0).xy, ownGiven(0).zw, corner), 0.0), vec4(corner * ownGiven(1).xy, 0.0, 0.0));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    ivec2 size = textureSize(image0, 0);
    vec2 place = pastEdges(across.xy);
    if (IS_TARGET) return texelFetch(image0, inTarget(nearestOf(place, size), size), 0);
    if (!IS_SMOOTH) return premultiplied(texelFetch(image0, nearestOf(REPEATS ? fract(place) : place, size), 0));
    vec2 edge = vec2(0.5) / vec2(size);
    return premultiplied(textureLod(image0, REPEATS ? across.xy : clamp(across.xy, edge, vec2(1.0) - edge), 0.0));
}
