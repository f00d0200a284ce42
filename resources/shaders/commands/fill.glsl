// One colour over a rectangle of the screen.
Placed placeCorner(vec2 corner, int quad) {
    return placedAt(vec3(mix(ownGiven(0).xy, ownGiven(0).zw, corner), 0.0), vec4(0.0));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return premultiplied(ownGiven(1)); }
