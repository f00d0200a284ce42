// Lit triangles, seen from above. A vertex is its place and its colour, and a square's last corner repeats its third.
Placed placeCorner(vec2 corner, int quad) {
    int index = 2 * (3 * quad + min(int(corner.x + 2.0 * corner.y), 2));
    vec4 place = recordAt(index);
    return placedAt(onScreen(place.xy, place.z), recordAt(index + 1));
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) { return vec4(min(across.rgb, vec3(1.0)), 1.0); }
