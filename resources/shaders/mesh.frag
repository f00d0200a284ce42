uniform float gloss;

in vec3 color;
out vec4 result;

void main() {
    // A pixelated mesh takes few shades, as pixel art would.
    float brightest = max(max(color.r, color.g), max(color.b, 1e-3));
    result = vec4(min(color * mix(1.0, ceil(brightest * 7.0 - 0.3) / 7.0 / brightest, gloss), 1.0), 1.0);
}
