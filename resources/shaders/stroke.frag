uniform float covers;

in vec2 local;
flat in vec3 spanRadiusShape;
flat in vec4 color;
out vec4 result;

#include "stroke.glsl"

void main() {
    float cover = strokeCover(local, spanRadiusShape.x, spanRadiusShape.y, spanRadiusShape.z);
    result = vec4(color.rgb, covers) * (color.a * cover);
}
