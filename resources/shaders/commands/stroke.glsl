// A stroke is its start and its radius, its end and its shape, and its colour. It is given whether it covers.
// The shapes are numbered as in StrokeDraw::Shape.
Placed placeCorner(vec2 corner, int quad) {
    vec4 start = recordAt(3 * quad);
    vec4 end = recordAt(3 * quad + 1);
    vec4 paint = recordAt(3 * quad + 2);
    vec3 a = onScreen(start.xy, start.z);
    vec3 b = onScreen(end.xy, end.z);
    float radius = start.w * viewZoom();
    if (end.w == 2.0) {
        // A square sits on whole pixels, like pixel art.
        radius = max(1.0, round(2.0 * radius)) / 2.0;
        a.xy = round(a.xy - vec2(radius)) + vec2(radius);
        b.xy = a.xy;
    } else if (radius < 0.5) {
        paint.a *= max(radius * 2.0, 0.5);
        radius = 0.5;
    }
    float span = distance(a.xy, b.xy);
    vec2 along = (span > 1e-4) ? (b.xy - a.xy) / span : vec2(1.0, 0.0);
    vec2 local = (corner * 2.0 - vec2(1.0)) * (radius + 2.0) + vec2(corner.x * span, 0.0);
    vec2 offset = (along * local.x + vec2(-along.y, along.x) * local.y) * vec2(1.0, (end.w == 4.0) ? groundSquash() : 1.0);
    return Placed(vec3(a.xy + offset, mix(a.z, b.z, corner.x) + 2.0), vec4(local, 0.0, 0.0), paint,
                  vec4(span, radius, end.w, 0.0), vec4(0.0));
}

// `local` is in screen pixels from its start, along it and across it.
vec4 shadeOwn(vec4 local, vec4 paint, vec4 spanRadiusShape, vec4 unused) {
    float radius = spanRadiusShape.y;
    float shape = spanRadiusShape.z;
    vec2 away = vec2(local.x - clamp(local.x, 0.0, spanRadiusShape.x), local.y);
    float reach = (shape == 2.0) ? max(abs(away.x), abs(away.y)) : length(away);
    float soft = max(0.0, 1.0 - reach * reach / (radius * radius));
    float hard = clamp((shape == 1.0) ? (1.3 - abs(reach - radius)) : (radius + 0.5 - reach), 0.0, 1.0);
    float cover = (shape == 3.0) ? (soft * soft * soft) : ((shape == 4.0) ? soft : hard);
    return vec4(paint.rgb, ownGiven(0).x) * (paint.a * cover);
}
