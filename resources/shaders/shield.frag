uniform sampler2D values;
uniform sampler2D ramp;
uniform sampler2D pattern;
uniform vec4 color;
uniform float hue, covers, rim, resting, patternScale, lineWidth, fill, facets, brightness, glow, burst;
uniform float pole; // The value in the middle.

in vec2 disc;
out vec4 result;

float onRing(int ring, float spoke) {
    int spokes = textureSize(values, 0).x;
    int first = min(int(spoke), spokes - 1);
    int second = first + 1 == spokes ? 0 : first + 1;
    return mix(texelFetch(values, ivec2(first, ring), 0).r, texelFetch(values, ivec2(second, ring), 0).r, spoke - float(first));
}

// The grid's value between its points.
float valueAt(vec2 point) {
    ivec2 size = textureSize(values, 0);
    float spokes = float(size.x);
    float spoke = fract(atan(point.y, point.x + 1e-9) / TAU + 1.0) * spokes;
    float ring = min(length(point), 1.0) * float(size.y) - 1.0;
    int inner = int(floor(ring));
    float within = inner >= 0 ? onRing(inner, spoke) : pole;
    return mix(within, onRing(min(inner + 1, size.y - 1), spoke), ring - float(inner));
}

void main() {
    float radius = length(disc);
    float inside = clamp((1.0 - radius) / fwidth(radius) + 0.5, 0.0, 1.0);
    float height = sqrt(max(1.0 - radius * radius, 0.0));

    // Stereographic coordinates keep hexagons regular on the dome, so they foreshorten towards the rim.
    vec2 chart = disc / max(radius, 1.0) / (1.0 + height) * patternScale;
    const vec2 pitch = vec2(1.0, 1.7320508);
    vec2 a = mod(chart + pitch * 0.5, pitch) - pitch * 0.5;
    vec2 b = mod(chart, pitch) - pitch * 0.5;
    vec2 inCell = dot(a, a) < dot(b, b) ? a : b;
    float toEdge = 0.5 - max(abs(inCell.x), dot(abs(inCell), pitch * 0.5));
    float blur = max(length(fwidth(chart)) * 0.6, 1e-4);
    float line = mix(clamp((lineWidth * 0.5 - toEdge) / blur + 0.5, 0.0, 1.0) * min(1.0, lineWidth / blur), min(1.0, lineWidth * 2.0), smoothstep(0.2, 0.5, blur));
    float bevel = 1.0 - 0.9 * toEdge;
#ifdef TEXTURE
    vec4 texel = textureLod(pattern, chart * 0.5 + 0.5, 0.0);
    line = dot(texel.rgb, vec3(0.299, 0.587, 0.114)) * texel.a;
    bevel = 1.0;
#endif

    float value = valueAt(disc);
#ifdef FACETS
    vec2 cellCentre = (chart - inCell) / patternScale;
    value = mix(value, valueAt(2.0 * cellCentre / (1.0 + dot(cellCentre, cellCentre))), facets);
#endif
    float chance = hashed(floor((chart - inCell) * vec2(2.0, 1.1547005) + 0.5));
    value += glow * (0.3 + 0.7 * chance);

    float slant = 1.0 - height;
    float lit = clamp(value + resting * (0.35 + 0.65 * slant), 0.0, 1.0);
    float heat = clamp(value * 0.45, 0.0, 1.0);
    float alpha = lit * mix(min(1.0, fill * (bevel + heat)), 1.0, line);
    float sheen = pow(max(dot(vec3(disc, height), vec3(-0.42, -0.56, 0.714)), 0.0), 40.0);
    float edge = rim * (slant * slant * slant + 0.25 * sheen);
    alpha = min(1.0, alpha + edge);
    // In a burst each hexagon shrinks away at its own time.
    alpha *= burst > 0.0 ? clamp((toEdge - 0.55 * burst * (0.6 + chance)) / blur + 1.0, 0.0, 1.0) : 1.0;

    float level = clamp(heat * (0.75 + 0.25 * line) + edge * edge * 0.4, 0.0, 1.0);
#ifdef RAMP
    vec4 c = textureLod(ramp, vec2(0.55 * (1.0 - level), 0.5), 0.0);
#else
    vec4 c = vec4(mix(color.rgb, vec3(1.0), level * level * 0.85), color.a);
#endif
    result = vec4(recolored(c.rgb, hue * 6.0, vec2(1.0)), covers) * (c.a * alpha * inside * brightness);
}
