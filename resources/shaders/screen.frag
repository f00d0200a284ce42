uniform sampler2D image;
uniform sampler2D paletteTable;
uniform int paletteSide;
uniform float split;
uniform vec2 wobble;
uniform float phase;
uniform bool overdraw;

in vec2 texel;
out vec4 result;

// A parabola for each half wave: close enough to a sine, and much cheaper without a GPU.
vec2 wave(vec2 turns) {
    vec2 x = fract(turns) * 2.0 - 1.0;
    return 4.0 * x * (abs(x) - 1.0);
}

void main() {
    result = textureLod(image, texel + wobble * wave(texel.yx * 3.0 + phase / TAU) * vec2(1.0, 0.5), 0.0);
    if (overdraw) {
        // Black, blue, red, yellow and white stand for 0, 1, 4, 16 and 64 layers.
        float heat = result.r > 0.0 ? 1.0 + log2(result.r * 255.0) / 2.0 : 0.0;
        result = vec4(clamp(vec3(heat - 1.0, heat - 2.0, max(1.0 - abs(heat - 1.0), heat - 3.0)), 0.0, 1.0), 1.0);
    } else if (paletteSide > 0 && texel.x >= split) {
        vec4 c = clamp(result, 0.0, 1.0);
        float alpha = max(max(c.r, c.g), max(c.b, c.a));
        result = vec4(snapped(c.rgb / max(alpha, 1e-6), paletteTable, paletteSide), 1.0) * alpha;
    }
}
