#include "hash.glsl"

// How much of a particle is left at a place of its square, which runs from 0 to 1. `code` is a Moment's erosion.
// Round holes open at scattered points and grow, and the rim goes before the middle.
float leftByErosion(vec2 place, float code) {
    float eaten = mod(code, 2.0);
    vec2 point = (place - vec2(0.5)) * floor(code / 128.0) + vec2(17.3, 5.1) * (floor(mod(code, 128.0) / 2.0) + 4.0);
    float nearest = 1.0;
    for (int i = 0; i < 4; i++) {
        vec2 cell = floor(point) + vec2(float(i & 1), float(i >> 1));
        float chance = hashed(cell);
        nearest = min(nearest, distance(point, cell + (vec2(chance, fract(chance * 251.0)) - vec2(0.5)) * 0.7));
    }
    float toughness = nearest + 0.55 * (0.5 - distance(place, vec2(0.5)));
    return (eaten > 0.0) ? clamp((toughness + 0.12 - 1.15 * eaten) * 9.0, 0.0, 1.0) : 1.0;
}
