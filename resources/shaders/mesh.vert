layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 surface; // Alpha is its glow.

uniform vec2 at, facing;
uniform float scale, gloss;
uniform vec4 ambient, tint;

out vec3 color;

void main() {
    const vec3 sun = vec3(-0.18, 0.55, 0.815);
    vec3 outward = vec3(turned(normal.xy, facing), normal.z);
    vec3 toViewer = vec3(view[0].z, view[1].z, view[2].z);
    float light = max(dot(outward, sun), 0.0);
    float shine = gloss * pow(max(dot(outward, normalize(sun + toViewer)), 0.0), 40.0);
    vec3 lit = ambient.rgb * (0.55 + 0.6 * light) + gloss * light * vec3(0.22, 0.14, 0.0);
    color = surface.rgb * tint.rgb * mix(lit, vec3(1.0), surface.a) + 0.45 * shine;
    gl_Position = clipSpace(onScreen(at + turned(position.xy, facing) * scale, position.z * scale));
}
