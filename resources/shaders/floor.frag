uniform vec4 color, lines, ambient;
uniform float tile;

in vec2 tiles;
in vec2 fromCentre;
out vec4 result;

void main() {
    vec2 toLine = (0.5 - abs(fract(tiles) - 0.5)) * tile * zoom;
    float line = clamp(1.2 - min(toLine.x, toLine.y) * 0.8, 0.0, 1.0);
    float check = fract((floor(tiles.x) + floor(tiles.y)) * 0.5);
    float pool = 1.25 - 0.33 * dot(fromCentre, fromCentre);
    vec3 c = mix(color.rgb * (1.0 - 0.2 * check), lines.rgb, line * lines.a) * ambient.rgb * pool;
    result = vec4(c, 1.0) * color.a;
}
