#include "quad.glsl"

// How a laser looks at its age, as shares of its full self.
struct LaserPhase {
    float width;
    float heat;
    float opacity;
    float sourceFlare;
    float endFlare;
};

LaserPhase beamPhase(float width, float warningTicks, float age, float left) {
    float thin = min(2.0 / width, 1.0);
    float burning = age - warningTicks;
    if (burning < 0.0) {
        float charge = (age + 1.0) / warningTicks;
        // It blinks faster as its moment nears.
        float blink = 0.82 + 0.18 * atDegrees(charge * charge * 30.0 * warningTicks).x;
        return LaserPhase(thin, 0.52 + 0.1 * charge, min(0.25 + age / 8.0, 1.0) * blink, 0.15 + 0.5 * charge * charge, 0.0);
    }
    float opened = smoothstep(0.0, 5.0, burning + 1.0);
    float kick = 1.0 - smoothstep(5.0, 14.0, burning);
    float rest = clamp(left / 13.0, 0.0, 1.0);
    return LaserPhase(mix(thin, 1.0 + 0.3 * kick, opened * rest * rest), 0.55 + 0.45 * rest, min(3.0 * rest, 1.0),
                      (0.78 + 0.22 * kick) * rest, (0.7 + 0.2 * kick) * opened * rest);
}

// The stretch between two nodes of a laser. a: the node before them, and the first. b: the second, and the node after.
// c: their widths as shares of the laser's, the distance to the first, and the whole length.
// d: the age and the time left in ticks, the hue in degrees, and the look.
// A distance of -1 gives the source's flare at the first node, and -2 the end's.
Corner laserCorner(vec2 corner, vec4 a, vec4 b, vec4 c, vec4 d, float zoom) {
    vec4 widthFlareWarningStraight = lookTexel(int(d.w));
    vec4 noiseRow = lookTexel(int(d.w) + 1);
    float width = widthFlareWarningStraight.x;
    LaserPhase phase = LaserPhase(1.0, 1.0, 1.0, 0.0, 0.55);
    if (widthFlareWarningStraight.w > 0.0) phase = beamPhase(width, widthFlareWarningStraight.z, d.x, d.y);
    vec4 look = vec4(d.z / 60.0, phase.heat, phase.opacity, d.x / 60.0);
    vec4 halfCoversPixel = vec4(width / 2.0, lookTexel(int(d.w) + 2).x, 1.0 / zoom, 0.0);

    if (c.z < 0.0) {
        bool isSource = c.z == -1.0;
        float radius = width * 2.6 * widthFlareWarningStraight.y * (isSource ? phase.sourceFlare : phase.endFlare);
        look.y = max(look.y, 0.85);
        if (d.x < widthFlareWarningStraight.z) look.z = 1.0;
        if (!isSource) look.w += 7.0;
        vec2 fromMiddle = corner * 2.0 - vec2(1.0);
        return Corner(a.zw + fromMiddle * radius, vec4(fromMiddle, 0.0, -1.0), look, noiseRow, halfCoversPixel);
    }

    bool isFirst = corner.y < 0.5;
    vec2 node = isFirst ? a.zw : b.xy;
    vec2 sideways = isFirst ? acrossAt(a.xy, a.zw, b.xy) : acrossAt(a.zw, b.xy, b.zw);
    float share = isFirst ? c.x : c.y;
    float along = c.z + corner.y * distance(a.zw, b.xy);
    float halfWidth = width / 2.0 * phase.width;
    // The glow stays wide where the core narrows.
    float aside = (halfWidth * max(abs(share), 1.0) * 2.8 + 1.0) * (corner.x * 2.0 - 1.0);
    return Corner(node + sideways * aside, vec4(along, aside, halfWidth * share, max(c.w - along, 0.0)), look, noiseRow,
                  halfCoversPixel);
}
