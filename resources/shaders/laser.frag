uniform sampler2D ramp;
uniform float covers;
uniform vec4 noiseAndHalf;

in vec4 local;
flat in vec4 look; // As in LaserDraw::Vertex.
out vec4 result;

vec4 bulletRamp(float position, float row) { return texture(ramp, vec2((position + 0.5) / 256.0, 0.5)); }

#include "bullet.glsl"
#include "laser.glsl"

void main() {
    bool isFlare = local.w < -0.5;
    float grey = isFlare ? flareGrey(local.xy, look.w) : beamGrey(local, noiseAndHalf.w, noiseAndHalf.xyz, look.w, 1.0 / zoom);
    float opacity = isFlare ? look.z : look.z * beamOpacity(local);
    // A ramp need not end clear, so the faintest greys fade by themselves.
    result = shadeBullet(255.0 * grey * look.y, opacity * min(1.0, 12.0 * grey), 0.0, look.x, vec2(1.0), covers);
}
