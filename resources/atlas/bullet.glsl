// A fragment shader for the bullets of atlas.json, in GLSL 3.30 and ES 3.00: put your #version line above it.
// Filter both textures bilinearly, and blend with ONE, ONE_MINUS_SRC_ALPHA.
// A bullet's vertex colour is (row / 255, hue / 360, 0 if additive or 1 if alpha, opacity).
precision highp float;

uniform sampler2D shapes;
uniform sampler2D ramps;
in vec2 texel;
in vec4 color;
out vec4 result;

vec3 hueShifted(vec3 c, float turns) {
    float high = max(c.r, max(c.g, c.b));
    float chroma = high - min(c.r, min(c.g, c.b));
    float hue = (high == c.r ? c.g - c.b : high == c.g ? c.b - c.r + 2.0 * chroma : c.r - c.g + 4.0 * chroma) / max(chroma, 1e-6);
    hue = fract(hue / 6.0 + turns) * 6.0;
    return high - chroma * clamp(vec3(2.0 - abs(hue - 3.0), abs(hue - 2.0) - 1.0, abs(hue - 4.0) - 1.0), 0.0, 1.0);
}

void main() {
    vec4 shape = texture(shapes, texel);
    vec2 place = vec2((1.0 - shape.r) * 255.0, floor(color.r * 255.0 + 0.5)) + 0.5;
    vec4 c = textureLod(ramps, place / vec2(textureSize(ramps, 0)), 0.0);
    result = vec4(hueShifted(c.rgb, color.g), color.b) * (shape.a * c.a * color.a);
}
