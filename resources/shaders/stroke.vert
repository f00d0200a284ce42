layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in vec2 radiusShape;
layout(location = 3) in vec4 strokeColor;

uniform float squash; // How much the ground is foreshortened.

out vec2 local;
flat out vec3 spanRadiusShape;
flat out vec4 color;

void main() {
    vec3 a = onScreen(from.xy, from.z);
    vec3 b = onScreen(to.xy, to.z);
    float radius = radiusShape.x * zoom;
    color = strokeColor;
    if (radiusShape.y == 2.0) {
        // A square sits on whole pixels, like pixel art.
        radius = max(1.0, round(2.0 * radius)) / 2.0;
        a.xy = b.xy = round(a.xy - radius) + radius;
    } else if (radius < 0.5) {
        color.a *= max(radius * 2.0, 0.5);
        radius = 0.5;
    }
    float span = distance(a.xy, b.xy);
    vec2 along = span > 1e-4 ? (b.xy - a.xy) / span : vec2(1.0, 0.0);
    vec2 corner = quadCorner(gl_VertexID);
    local = (corner * 2.0 - 1.0) * (radius + 2.0) + vec2(corner.x * span, 0.0);
    vec2 offset = turned(local, along) * vec2(1.0, radiusShape.y == 4.0 ? squash : 1.0);
    gl_Position = clipSpace(vec3(a.xy + offset, mix(a.z, b.z, corner.x) + 2.0));
    spanRadiusShape = vec3(span, radius, radiusShape.y);
}
