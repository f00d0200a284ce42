uniform sampler2D image;
uniform float flash;
uniform bool outlined;

in vec2 texel;
out vec4 result;

void main() {
    result = textureLod(image, texel, 0.0);
    result.rgb = mix(result.rgb, vec3(result.a), flash);
    if (outlined && result.a == 0.0) {
        float beside = textureLodOffset(image, texel, 0.0, ivec2(1, 0)).a + textureLodOffset(image, texel, 0.0, ivec2(-1, 0)).a +
                       textureLodOffset(image, texel, 0.0, ivec2(0, 1)).a + textureLodOffset(image, texel, 0.0, ivec2(0, -1)).a;
        result = vec4(0.06, 0.05, 0.12, 1.0) * min(beside, 1.0);
    }
}
