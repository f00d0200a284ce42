uniform vec4 rectangle;
uniform vec2 at;

out vec2 texel;

void main() {
    vec2 corner = quadCorner(gl_VertexID);
    vec2 pixel = mix(rectangle.xy, rectangle.zw, corner);
    vec3 anchor = onScreen(at, 0.0);
    gl_Position = clipSpace(vec3(pixel, anchor.z + (anchor.y - pixel.y) * upright + 2.0));
    texel = vec2(corner.x, 1.0 - corner.y);
}
