uniform sampler2D image;

in vec2 texel;
out vec4 result;

void main() {
    vec4 c = textureLod(image, texel, 0.0);
    result = vec4(c.rgb, 1.0) * c.a;
}
