
uniform vec4 tint;
uniform bool lightCovers;
in vec3 cornerPixel;
in vec4 cornerAcross;
flat in vec4 cornerFirst, cornerSecond, cornerThird;
out vec4 result;

void main() {
    result = shadePixel(cornerPixel, cornerAcross, cornerFirst, cornerSecond, cornerThird) * tint;
    if (lightCovers) result.a = max(max(result.r, result.g), result.b);
}
