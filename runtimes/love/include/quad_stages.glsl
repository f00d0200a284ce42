varying vec4 quadAcross;
flat varying vec4 quadFirst;
flat varying vec4 quadSecond;
flat varying vec4 quadThird;

#ifdef VERTEX
attribute vec4 recordA;
attribute vec4 recordB;
attribute vec4 recordC;
attribute vec4 recordD;

vec4 position(mat4 toClip, vec4 vertex) {
    Corner placed = CORNER(vertex.xy);
    quadAcross = placed.across;
    quadFirst = placed.first;
    quadSecond = placed.second;
    quadThird = placed.third;
    return toClip * vec4(placed.place, 0.0, 1.0);
}
#endif

#ifdef PIXEL
vec4 shade(vec4 tint, Image none, vec2 place, vec2 pixel) {
    return tinted(SHADE(quadAcross, quadFirst, quadSecond, quadThird), tint);
}
#endif
