
uniform vec4 tint;
in vec3 cornerPixel;
in vec4 cornerAcross;
flat in vec4 cornerFirst, cornerSecond, cornerThird;
out vec4 result;

void main() { result = shadePixel(cornerPixel, cornerAcross, cornerFirst, cornerSecond, cornerThird) * tint; }
