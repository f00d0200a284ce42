// Copies boxes of a picture, bent by shock waves. It is given: 0, where a pixel across and a pixel down lead in the
// picture; 1, where the first pixel lies in it, and the start and the count of the waves.
// A wave is two texels: its centre, its radius and half its width; and its shift, and how much it is foreshortened.
vec2 stepInPicture(vec2 pixels) { return ownGiven(0).xy * pixels.x + ownGiven(0).zw * pixels.y; }

Placed placeCorner(vec2 corner, int quad) {
    vec2 pixel = mix(recordAt(quad).xy, recordAt(quad).zw, corner);
    return placedAt(vec3(pixel, 0.0), vec4(stepInPicture(pixel) + ownGiven(1).xy, pixel));
}

vec2 shiftOfWaves(vec2 pixel) {
    vec2 sum = vec2(0.0);
    for (int i = 0; i < int(ownGiven(1).w); i++) {
        vec4 ring = numbersAt(int(ownGiven(1).z) + 2 * i);
        vec4 strength = numbersAt(int(ownGiven(1).z) + 2 * i + 1);
        vec2 away = pixel - ring.xy;
        float reach = max(length(away / vec2(1.0, strength.y)), 1e-3);
        float within = clamp((reach - ring.z) / ring.w, -1.0, 1.0);
        float swell = 1.0 - within * within;
        sum += away * (strength.x * swell * swell / reach);
    }
    return sum;
}

vec4 shadeOwn(vec4 across, vec4 first, vec4 second, vec4 third) {
    // By whole pixels, so that pixel art keeps its colours.
    vec2 shift = IS_BENT ? floor(shiftOfWaves(across.zw) + vec2(0.5)) : vec2(0.0);
    ivec2 size = textureSize(image0, 0);
    vec4 c = texelFetch(image0, inTarget(nearestOf(across.xy - stepInPicture(shift), size), size), 0);
    if (!IS_OVER_GAME) return c;
    return (shift == vec2(0.0)) ? vec4(0.0) : vec4(c.rgb, max(max(c.r, c.g), max(c.b, c.a)));
}
