uniform vec4 outline;

flat in vec4 color;
in float inward;
out vec4 result;

void main() {
    float pixelsFromEdge = inward / max(length(vec2(dFdx(inward), dFdy(inward))), 1e-6);
    float line = outline.a * clamp(1.1 - pixelsFromEdge, 0.0, 1.0);
    result = mix(vec4(color.rgb, 1.0) * color.a, vec4(outline.rgb, 1.0), line);
}
