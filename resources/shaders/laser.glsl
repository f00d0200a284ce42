#include "bullet.glsl"
#include "hash.glsl"

// Smooth noise from 0 to 1, with a swell in each unit.
float laserNoise(vec2 p) {
    vec2 cell = floor(p);
    vec2 mixing = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hashed(cell), hashed(cell + vec2(1.0, 0.0)), mixing.x),
               mix(hashed(cell + vec2(0.0, 1.0)), hashed(cell + vec2(1.0, 1.0)), mixing.x), mixing.y);
}

float laserBell(float x) { return exp(-x * x); }

// The grey, from 0 to 1, of a beam or a ribbon. `local` is in pixels: along it, across it, half its width there, and
// how much of it is left. `noise` is the amount, the size and the speed. `pixel` is the size of a screen pixel.
float beamGrey(vec4 local, float fullHalf, vec3 noise, float seconds, float pixel) {
    float radius = max(abs(local.z), 0.9 * pixel);
    float across = local.y / radius;
    float run = (local.x - seconds * noise.z) / noise.y;
    // A warning line is too thin to churn.
    float amount = noise.x * clamp(abs(local.z) / 3.0 - 0.3, 0.0, 1.0);
    float swell = laserNoise(vec2(run, 40.0 + 0.55 * across)) - 0.5;
    float streaks = laserNoise(vec2(1.2 * run - 0.9 * seconds * noise.z / noise.y, 90.0 + 4.2 * across)) - 0.5;
    float away = abs(across) * (1.0 + 0.9 * amount * swell);

    // The glow narrows less than the core, so that a focus shines.
    float glowRadius = mix(radius, clamp(fullHalf, radius, 3.0 * radius), 0.5);
    float glow = max(0.0, 1.0 - abs(local.y) / (2.8 * glowRadius));
    float body = 1.0 / (1.0 + pow(away, 6.0));
    float grey = 0.46 * glow + 0.22 * body + 0.35 * laserBell(away / 0.45);
    grey += amount * streaks * (0.42 * body + 0.2 * glow);

    // Two threads wind about it, and come and go.
    float wind = 1.15 * sin(2.6 * run);
    float thickness = max(0.13, 0.8 * pixel / radius);
    float threads = laserBell((across - wind) / thickness) * laserNoise(vec2(0.8 * run, 7.0)) +
                    laserBell((across + wind) / thickness) * laserNoise(vec2(0.8 * run, 13.0));
    grey += amount * 0.085 / thickness * threads;
    return clamp(grey, 0.0, 1.0) * min(1.0, 0.45 + abs(local.z) / radius);
}

// A beam's ends melt into their flares.
float beamOpacity(vec4 local) { return smoothstep(0.0, 1.0, min(local.x, local.w) / (0.6 * abs(local.y) + 0.5 * abs(local.z) + 1.0)); }

// The grey of a flare, whose square runs from -1 to 1: a ball of light in a star that turns and flickers.
float flareGrey(vec2 place, float seconds) {
    float away = length(place);
    float fade = max(0.0, 1.0 - away);
    vec2 around = place / max(away, 0.001);
    float shimmer = laserNoise(around * 5.0 + vec2(20.0 + 9.0 * seconds, 50.0 - 7.0 * seconds));
    vec2 axis = vec2(cos(0.7 * seconds + 0.4), sin(0.7 * seconds + 0.4));
    vec2 turnedPlace = abs(vec2(dot(place, axis), dot(place, vec2(-axis.y, axis.x))));
    float longRays = laserBell(min(turnedPlace.x, turnedPlace.y) / (0.075 * fade + 0.004));
    float shortRays = laserBell(abs(turnedPlace.x - turnedPlace.y) / (0.07 * fade + 0.004)) * fade;
    float flicker = 0.8 + 0.3 * laserNoise(vec2(22.0 * seconds, 3.0));
    float ball = 0.55 * laserBell(away / (0.27 * flicker)) + fade * sqrt(fade) * (0.52 + 0.16 * shimmer);
    return clamp(ball + (0.5 * longRays + 0.3 * shortRays) * sqrt(fade) * flicker, 0.0, 1.0);
}

// A premultiplied colour, from what laserCorner gives. `look` is the hue in sixths, the heat, the opacity and the age.
vec4 shadeLaserQuad(vec4 local, vec4 look, vec4 noiseRow, vec4 halfCoversPixel) {
    bool isFlare = local.w < -0.5;
    float grey = isFlare ? flareGrey(local.xy, look.w) : beamGrey(local, halfCoversPixel.x, noiseRow.xyz, look.w, halfCoversPixel.z);
    float opacity = isFlare ? look.z : look.z * beamOpacity(local);
    // A ramp need not end clear, so the faintest greys fade by themselves.
    return shadeBullet(255.0 * grey * look.y, opacity * min(1.0, 12.0 * grey), noiseRow.w, look.x, vec2(1.0), halfCoversPixel.y);
}
