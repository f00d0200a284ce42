uniform float covers;

in vec2 local;
flat in vec3 spanRadiusShape;
flat in vec4 color;
out vec4 result;

// The shapes are numbered as in StrokeDraw::Shape.
void main() {
    float radius = spanRadiusShape.y;
    float shape = spanRadiusShape.z;
    vec2 away = vec2(local.x - clamp(local.x, 0.0, spanRadiusShape.x), local.y);
    float reach = shape == 2.0 ? max(abs(away.x), abs(away.y)) : length(away);
    float soft = max(0.0, 1.0 - reach * reach / (radius * radius));
    float hard = clamp(shape == 1.0 ? 1.3 - abs(reach - radius) : radius + 0.5 - reach, 0.0, 1.0);
    float cover = shape == 3.0 ? soft * soft * soft : shape == 4.0 ? soft : hard;
    result = vec4(color.rgb, covers) * (color.a * cover);
}
