uniform sampler2D ramp;

in vec4 across;
flat in vec4 first;
flat in vec4 second;
flat in vec4 third;
out vec4 result;

vec4 bulletRamp(float position, float row) { return texture(ramp, vec2((position + 0.5) / 256.0, 0.5)); }

#include "laser.glsl"

void main() { result = shadeLaserQuad(across, first, second, third); }
