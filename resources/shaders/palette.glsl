// Snapping to a palette, through the image that PaletteTable::texture describes.
// Needs: vec3 texelAt(sampler2D image, ivec2 place).
vec3 paletteTexel(sampler2D lookUp, int index) {
    return texelAt(lookUp, ivec2(index & 1023, index >> 10));
}

int codeOfColor(vec3 c) {
    ivec3 levels = ivec3(clamp(c, 0.0, 1.0) * 255.0 + vec3(0.5));
    return levels.x * 65536 + levels.y * 256 + levels.z;
}

vec3 snapped(vec3 c, sampler2D lookUp, int lookUpSide) {
    vec3 levels = floor(clamp(c, 0.0, 1.0) * 255.0 + vec3(0.5));
    ivec3 entry = ivec3(levels * (float(lookUpSide - 1) / 255.0) + vec3(0.5));
    vec3 nearest = paletteTexel(lookUp, (entry.z * lookUpSide + entry.y) * lookUpSide + entry.x);
    // Swatches that have no entry of their own are listed in order. Most palettes have none.
    int first = lookUpSide * lookUpSide * lookUpSide + 1;
    int end = first + codeOfColor(paletteTexel(lookUp, first - 1));
    int wanted = codeOfColor(c);
    while (first < end) {
        int middle = (first + end) >> 1;
        vec3 swatch = paletteTexel(lookUp, middle);
        int code = codeOfColor(swatch);
        if (code == wanted) {
            nearest = swatch;
        }
        if (code < wanted) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return nearest;
}
