#pragma language glsl3
// Wraps the body of any of the library's shaders.
precision highp float;
precision highp int;
precision highp sampler2D;
#undef number

uniform vec4 given[16];
uniform Image image0, image1, image2, image3, numbers;
const bool BOTTOM_UP = THE_BOTTOM_UP;

vec4 numbersAt(int index) { return texelFetch(numbers, ivec2(index & 1023, index >> 10), 0); }

varying vec3 cornerPixel;
varying vec4 cornerAcross;
flat varying vec4 cornerFirst, cornerSecond, cornerThird;

#ifdef VERTEX
#define fwidth(value) (value)
#endif

THE_BODY

#ifdef VERTEX
vec4 position(mat4 toClip, vec4 corner) {
    Placed placed = placeCorner(corner.xy, love_InstanceID);
    cornerPixel = placed.pixel;
    cornerAcross = placed.across;
    cornerFirst = placed.first;
    cornerSecond = placed.second;
    cornerThird = placed.third;
    return toClip * vec4(onCanvas(placed.pixel), 0.0, 1.0);
}
#else
// On OpenGL ES, LÖVE's usual entry point gives its result at medium precision.
void effect() {
    love_PixelColor = shadePixel(cornerPixel, cornerAcross, cornerFirst, cornerSecond, cornerThird) *
                      premultiplied(VaryingColor);
}
#endif
