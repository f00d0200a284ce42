// For a game's own renderer; see include/shotglass/quads.h.
in vec4 across;
flat in vec4 first;
flat in vec4 second;
flat in vec4 third;
out vec4 result;

#include "laser.glsl"

void main() {
    result = lasers ? shadeLaserQuad(across, first, second, third) : shadeBulletQuad(across, first, second, third);
}
