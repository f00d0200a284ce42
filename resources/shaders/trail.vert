uniform vec4 box;
uniform float lift;

out vec2 place;

void main() {
    place = mix(box.xy, box.zw, quadCorner(gl_VertexID));
    gl_Position = clipSpace(onScreen(place, lift));
}
