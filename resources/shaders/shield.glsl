#include "hash.glsl"
#include "hue.glsl"

// Needs: vec2 gridSize(), in spokes and rings; and vec2 gridPair(int spoke, int ring), the value there and at the next spoke.
float onRing(int ring, float spoke) {
    float first = floor(min(spoke, gridSize().x - 1.0));
    vec2 pair = gridPair(int(first), ring);
    return mix(pair.x, pair.y, spoke - first);
}

// The grid's value between its points.
float gridValue(float atPole, vec2 point) {
    vec2 size = gridSize();
    float spoke = fract(atan(point.y, point.x + 1e-9) / 6.28318530718 + 1.0) * size.x;
    float ring = min(length(point), 1.0) * size.y - 1.0;
    float inner = floor(ring);
    float within = (inner >= 0.0) ? onRing(int(inner), spoke) : atPole;
    return mix(within, onRing(int(min(inner + 1.0, size.y - 1.0)), spoke), ring - inner);
}

// A shield's premultiplied colour at a point of its dome as seen from above, where the rim is at 1.
// Needs: float shieldPattern(vec2 place), the lightness times the alpha of a texture that repeats after 1;
//        vec4 shieldRamp(float along), from 0 to 1, with straight alpha.
vec4 shadeShield(vec2 disc, float atPole,
                 bool withPattern, float cellsAcross, float cellLine, float cellFill, float faceting,
                 float rimLight, float restingLight, float glowLight, float burstProgress,
                 bool withRamp, vec4 plainColor, float hueTurns, float strength, float covering) {
    float radius = length(disc);
    float inside = clamp((1.0 - radius) / fwidth(radius) + 0.5, 0.0, 1.0);
    float height = sqrt(max(1.0 - radius * radius, 0.0));

    // Stereographic coordinates keep hexagons regular on the dome, so they foreshorten towards the rim.
    vec2 chart = disc / max(radius, 1.0) / (1.0 + height) * cellsAcross;
    vec2 pitch = vec2(1.0, 1.7320508);
    vec2 inEvenRow = mod(chart + pitch * 0.5, pitch) - pitch * 0.5;
    vec2 inOddRow = mod(chart, pitch) - pitch * 0.5;
    vec2 inCell = (dot(inEvenRow, inEvenRow) < dot(inOddRow, inOddRow)) ? inEvenRow : inOddRow;
    float toEdge = 0.5 - max(abs(inCell.x), dot(abs(inCell), pitch * 0.5));
    float blur = max(length(fwidth(chart)) * 0.6, 1e-4);
    float line = clamp((cellLine * 0.5 - toEdge) / blur + 0.5, 0.0, 1.0) * min(1.0, cellLine / blur);
    line = mix(line, min(1.0, cellLine * 2.0), smoothstep(0.2, 0.5, blur));
    float bevel = 1.0 - 0.9 * toEdge;
    if (withPattern) {
        line = shieldPattern(chart * 0.5 + vec2(0.5));
        bevel = 1.0;
    }

    float value = gridValue(atPole, disc);
    if (faceting > 0.0) {
        vec2 cellCentre = (chart - inCell) / cellsAcross;
        value = mix(value, gridValue(atPole, 2.0 * cellCentre / (1.0 + dot(cellCentre, cellCentre))), faceting);
    }
    float chance = hashed(floor((chart - inCell) * vec2(2.0, 1.1547005) + vec2(0.5)));
    value += glowLight * (0.3 + 0.7 * chance);

    float slant = 1.0 - height;
    float lit = clamp(value + restingLight * (0.35 + 0.65 * slant), 0.0, 1.0);
    float heat = clamp(value * 0.45, 0.0, 1.0);
    float sheen = pow(max(dot(vec3(disc, height), vec3(-0.42, -0.56, 0.714)), 0.0), 40.0);
    float edge = rimLight * (slant * slant * slant + 0.25 * sheen);
    float alpha = min(1.0, lit * mix(min(1.0, cellFill * (bevel + heat)), 1.0, line) + edge);
    if (burstProgress > 0.0) {
        // Each hexagon shrinks away at its own time.
        alpha *= clamp((toEdge - 0.55 * burstProgress * (0.6 + chance)) / blur + 1.0, 0.0, 1.0);
    }

    float level = clamp(heat * (0.75 + 0.25 * line) + edge * edge * 0.4, 0.0, 1.0);
    vec4 c = vec4(mix(plainColor.rgb, vec3(1.0), level * level * 0.85), plainColor.a);
    if (withRamp) {
        c = shieldRamp(0.55 * (1.0 - level));
    }
    return vec4(recolored(c.rgb, hueTurns * 6.0, vec2(1.0)), covering) * (c.a * alpha * inside * strength);
}
