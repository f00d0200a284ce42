uniform Image looks, shapes, ramps;
uniform float viewZoom, presentTick;

vec4 lookTexel(int index) { return texelFetch(looks, ivec2(index % 1024, index / 1024), 0); }
vec4 shapeTexel(ivec2 place) { return texelFetch(shapes, place, 0); }
vec4 bulletRamp(float along, float row) { return onRamp(ramps, along, row); }
