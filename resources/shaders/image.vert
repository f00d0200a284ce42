uniform vec4 box;
uniform vec2 repeats;

out vec2 texel;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    gl_Position = clipSpace(onScreen(mix(box.xy, box.zw, corner), 0.0));
    texel = corner * repeats;
}
