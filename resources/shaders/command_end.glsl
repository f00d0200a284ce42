
// An engine's canvas has no depth buffer, so the walls' nearness is an image, as core/commands/mesh_commands.cpp makes it.
bool isBehindWall(vec3 pixel) {
    ivec2 texel = ivec2(floor((pixel.xy - given[6].xy) * given[6].z));
    ivec2 size = textureSize(image3, 0);
    vec3 levels = floor(texelFetch(image3, clamp(texel, ivec2(0), size - ivec2(1)), 0).rgb * 255.0 + vec3(0.5));
    float nearness = dot(levels, vec3(128.0, 0.5, 1.0 / 512.0)) - 16384.0;
    return texel.x >= 0 && texel.y >= 0 && texel.x < size.x && texel.y < size.y && pixel.z < nearness;
}

vec4 shadePixel(vec3 pixel, vec4 across, vec4 first, vec4 second, vec4 third) {
    vec4 c = shadeOwn(across, first, second, third);
    bool isShown = pixel.x >= given[4].x && pixel.y >= given[4].y && pixel.x < given[4].z && pixel.y < given[4].w;
    if (BEHIND_WALLS) isShown = isShown && !isBehindWall(pixel);
    return isShown ? c : vec4(0.0);
}
