// A bullet's hue, in 65536ths of a turn, its saturation and its value, once lenses have multiplied its damage by `boost`.
// `weakest` is a hue in turns, a saturation and a value, and 1 if boosted bullets are recoloured. `strongest` is the
// same, with the logarithm of the boost that reaches it.
vec3 boostedTint(float hue, float boost, vec4 weakest, vec4 strongest) {
    if (boost == 1.0 || weakest.w == 0.0) return vec3(hue, 1.0, 1.0);
    vec3 hsv = mix(weakest.xyz, strongest.xyz, clamp(log(max(boost, 1.0)) / strongest.w, 0.0, 1.0));
    return vec3(fract(hsv.x) * 65536.0, floor(hsv.yz * 255.0) / 255.0);
}
