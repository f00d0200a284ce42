uniform sampler2D image;

in vec2 texel;
out vec4 result;

void main() {
    result = textureLod(image, texel, 0.0);
#ifndef PREMULTIPLIED
    result.rgb *= result.a;
#endif
}
