#include "quad.glsl"
#include "stroke.glsl"

Corner strokeCorner(vec2 corner, vec2 start, vec2 way, float radius, float shape, vec4 paint, float zoom) {
    float drawn = max(radius * zoom, 0.5);
    float span = length(way) * zoom;
    vec2 local = (corner - vec2(0.5)) * (2.0 * drawn + 4.0) + vec2(corner.x * span, 0.0);
    vec4 inBytes = round(clamp(paint, 0.0, 1.0) * 255.0) / 255.0;
    inBytes.a *= clamp(radius * zoom * 2.0, 0.5, 1.0);
    return Corner(start + rotatedBy(local, unitOr(way, vec2(1.0, 0.0))) / zoom, vec4(local, 0.0, 0.0), inBytes,
                  vec4(span, drawn, shape, 0.0), vec4(0.0));
}

// The light past a shield's rim: 32 glows, and then 16 strokes of a star where a hit has just landed.
// The shapes' texture is the shield's grid. a: its centre and its radii. b: the bloom's colour and its strength.
// c: the shield's radius, rim and strength. d: its spokes and rings, and this quad's number.
Corner bloomCorner(vec2 corner, vec4 a, vec4 b, vec4 c, vec4 d, float zoom) {
    int spokes = int(d.x);
    int rim = int(d.y) - 1;
    int which = int(d.z);
    float reach = c.x / 2.0;
    if (which < 32) {
        float heat = clamp(shapeTexel(ivec2(which * spokes / 32, rim)).r * 0.5, 0.0, 1.0);
        vec4 paint = vec4(mix(b.rgb, vec3(1.0), 0.5 * heat), b.a * (0.1 * c.y + 0.4 * heat));
        return strokeCorner(corner, a.xy + atDegrees(d.z * 11.25) * a.zw, vec2(0.0), reach * (0.55 + 0.45 * heat), 3.0, paint, zoom);
    }
    float hottest = 0.0;
    float angle = 0.0;
    for (int spoke = 0; spoke < spokes; spoke++) {
        float value = shapeTexel(ivec2(spoke, rim)).r;
        if (value > hottest) angle = 360.0 * float(spoke) / d.x;
        hottest = max(hottest, value);
    }
    float spark = clamp(hottest / (0.12 * c.z + 1.0) - 0.15, 0.0, 1.0) * min(b.a, 1.0);
    int ray = (which - 32) / 2;
    vec2 start = a.xy + atDegrees(angle) * a.zw;
    vec2 way = atDegrees(angle + 45.0 * float(ray)) * (reach * spark * ((ray % 2 == 0) ? 0.9 : 0.45));
    if (which % 2 == 0) return strokeCorner(corner, start, way, c.x / 120.0, 0.0, vec4(vec3(1.0), spark), zoom);
    return strokeCorner(corner, start, way * 0.55, c.x / 11.0, 3.0, vec4(vec3(1.0), 0.7 * spark), zoom);
}

vec4 shadeBloomQuad(vec4 across, vec4 paint, vec4 spanRadiusShape, vec4 unused) {
    return vec4(paint.rgb, 0.0) * (paint.a * strokeCover(across.xy, spanRadiusShape.x, spanRadiusShape.y, spanRadiusShape.z));
}
