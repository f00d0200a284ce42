uniform vec4 box;
uniform float lift;
uniform float tile;
uniform vec2 shift;

out vec2 tiles;
out vec2 fromCentre;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    vec2 place = mix(box.xy, box.zw, corner);
    tiles = (place - shift) / tile;
    fromCentre = corner * 2.0 - 1.0;
    gl_Position = clipSpace(onScreen(place, lift));
}
