uniform vec4 area;

out vec2 texel;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    gl_Position = clipSpace(vec3(mix(area.xy, area.zw, corner), 0.0));
    texel = vec2(corner.x, 1.0 - corner.y);
}
