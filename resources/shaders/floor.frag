uniform vec4 color, lines, ambient;
uniform float tile;
uniform sampler2D image;

in vec2 tiles;
in vec2 fromCentre;
out vec4 result;

void main() {
    float pool = 1.25 - 0.33 * dot(fromCentre, fromCentre);
#ifdef WITH_IMAGE
    vec2 size = vec2(textureSize(image, 0));
    vec4 texel = textureLod(image, tiles * vec2(1.0, size.x / size.y) + 0.5, 0.0);
    result = vec4(texel.rgb * ambient.rgb * pool, 1.0) * texel.a;
#else
    vec2 toLine = (0.5 - abs(fract(tiles) - 0.5)) * tile * zoom;
    float line = clamp(1.2 - min(toLine.x, toLine.y) * 0.8, 0.0, 1.0);
    float check = fract((floor(tiles.x) + floor(tiles.y)) * 0.5);
    vec3 c = mix(color.rgb * (1.0 - 0.2 * check), lines.rgb, line * lines.a) * ambient.rgb * pool;
    result = vec4(c, 1.0) * color.a;
#endif
}
