uniform vec2 mesh; // Spokes and rings.
uniform vec2 at;
uniform vec2 offset;
uniform vec2 radii;
uniform vec2 tilt; // Cosine and sine.

out vec2 disc; // The point of the dome as seen from above; the rim is at 1.

void main() {
    const int corners[6] = int[6](0, 1, 2, 2, 1, 3);
    int spokes = int(mesh.x);
    int quad = gl_VertexID / 6;
    ivec2 grid = ivec2(quad % spokes, quad / spokes) + ivec2(quadCorner(corners[gl_VertexID % 6]));
    float angle = TAU * float(grid.x % spokes) / mesh.x;
    float fromPole = TAU / 4.0 * float(grid.y) / mesh.y;
    // The outermost ring stands a little outside the rim, which the fragment shader then cuts smoothly.
    float outside = grid.y == int(mesh.y) ? 1.0 / cos(TAU / 2.0 / mesh.x) + 1.0 / (min(radii.x, radii.y) * zoom) : 1.0;
    disc = vec2(cos(angle), sin(angle)) * sin(fromPole) * outside;

    vec2 point = offset + disc * radii;
    point.y = point.y * tilt.x - cos(fromPole) * min(radii.x, radii.y) * tilt.y;
    vec3 anchor = onScreen(at, 0.0);
    gl_Position = clipSpace(anchor + vec3(point * zoom, -point.y * zoom * upright + radii.x * 0.5));
}
