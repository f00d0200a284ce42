layout(location = 0) in vec2 position;
layout(location = 1) in vec2 offset;
layout(location = 2) in vec4 vertexLocal;
layout(location = 3) in vec4 vertexLook;

out vec4 local;
flat out vec4 look;

void main() {
    gl_Position = clipSpace(onScreen(position, 0.0) + vec3(offset * zoom, 2.0 + length(offset) * zoom * upright));
    local = vertexLocal;
    look = vertexLook;
}
