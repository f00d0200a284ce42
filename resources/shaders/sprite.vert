layout(location = 0) in vec4 cell; // Column, row, whether it is high, whether it points down.
layout(location = 1) in vec4 cellColor;

uniform vec2 centre;
uniform vec2 pixels;
uniform vec4 fromLattice; // Screen pixels to a lattice unit, and whether it is of hexagons.
uniform vec4 toLattice;
uniform vec4 fromCorners[14];
uniform vec4 toCorners[14];
uniform float morph;
uniform int motion;
uniform float progress;
uniform float gap;
uniform float explodedScale;
uniform float teleportRise;

flat out vec4 color;
out float inward;

const int FADE = 2;
const int TELEPORT = 3;
const int EXPLODE = 4;
const int MIDDLE = 6;

// The sums are of small whole numbers, so neighbours arrive at exactly the same corner.
vec2 cornerAt(int corner) {
    vec2 place = (2.0 * cell.xy + 1.0 - pixels) * 6.0;
    vec2 from = (place + fromCorners[corner + 7 * int(fromLattice.z > 0.0 ? cell.z : cell.w)].xy) * fromLattice.xy;
    vec2 to = (place + toCorners[corner + 7 * int(toLattice.z > 0.0 ? cell.z : cell.w)].xy) * toLattice.xy;
    return morph > 0.0 ? mix(from, to, morph) : from;
}

void main() {
    int inTriangle = gl_VertexID % 3;
    vec2 point = cornerAt(inTriangle == 2 ? MIDDLE : (gl_VertexID / 3 + inTriangle) % 6);
    vec2 middle = cornerAt(MIDDLE);
    vec2 moved = middle;
    float size = 1.0 - gap;
    if (motion == FADE) {
        size *= 1.0 - progress;
    } else if (motion == TELEPORT) {
        float start = 0.55 * cell.y / max(pixels.y - 1.0, 1.0) + 0.05 * hashed(cell.xy);
        float flown = progress >= 1.0 ? 1.0 : clamp((progress - start) / 0.4, 0.0, 1.0);
        moved.y -= flown * flown * teleportRise * pixels.y * 12.0 * fromLattice.y;
        size *= 1.0 - flown;
    } else if (motion == EXPLODE) {
        float scale = mix(1.0, explodedScale, progress);
        moved *= scale;
        size *= scale * pow(1.0 - min(progress, 0.99999), 2.5) * step(progress, 0.99999);
    }
    if (size != 1.0 || moved != middle) point = moved + (point - middle) * size;
    gl_Position = clipSpace(vec3(centre + point, 0.0));
    color = cellColor;
    inward = inTriangle == 2 ? 1.0 : 0.0;
}
