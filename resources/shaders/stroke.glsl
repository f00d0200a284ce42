// How much of a pixel a stroke covers. `local` is in screen pixels from its start, along it and across it.
// The shapes are numbered as in StrokeDraw::Shape.
float strokeCover(vec2 local, float span, float radius, float shape) {
    vec2 away = vec2(local.x - clamp(local.x, 0.0, span), local.y);
    float reach = shape == 2.0 ? max(abs(away.x), abs(away.y)) : length(away);
    float soft = max(0.0, 1.0 - reach * reach / (radius * radius));
    float hard = clamp(shape == 1.0 ? 1.3 - abs(reach - radius) : radius + 0.5 - reach, 0.0, 1.0);
    return shape == 3.0 ? soft * soft * soft : (shape == 4.0 ? soft : hard);
}
