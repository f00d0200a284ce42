// Filtered here, since drivers may filter to 8 bits only.
vec4 onRampRow(sampler2D rows, float position, float row) {
    ivec2 at = ivec2(vec2(min(position, 254.0), row));
    return mix(texelFetch(rows, at, 0), texelFetch(rows, at + ivec2(1, 0), 0), position - float(at.x));
}
