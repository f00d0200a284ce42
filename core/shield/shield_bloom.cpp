#include "core/draw/draw_list.h"
#include "core/shield/shield.h"

namespace shotglass {

void drawShield(ShieldDraw dome, DrawList& list) {
    const std::shared_ptr<const Shield> shield = dome.shield;
    StrokeDraw light{Blend::Additive};
    const Raster<float>& values = dome.values;
    const float* rim = &values.at(0, values.height - 1);
    const double strength = dome.burst > 0 ? 0 : shield->bloom * dome.brightness;
    const auto onRim = [&](double degrees) {
        return shield->offset + direction(degrees) * shield->stretch * shield->radius;
    };
    const Color color = hueShifted(shield->ramp ? shield->ramp->colorAt(0.4).opaque() : shield->color, shield->hue);
    constexpr int glows = 32;
    for (int i = 0; i < glows && strength > 0; ++i) {
        const double heat = saturate(rim[i * values.width / glows] * 0.5);
        light.spot(StrokeDraw::Shape::Glow, onRim(360.0 * i / glows),
                   shield->radius * Shield::bloomReach * (0.55 + 0.45 * heat),
                   mix(color, white, 0.5 * heat).faded(strength * (0.1 * shield->rim + 0.4 * heat)));
    }
    // A star where a hit has just landed, before its light has spread.
    const float* hottest = std::max_element(rim, rim + values.width);
    const double spark = saturate(*hottest / (0.12 * shield->strength + 1) - 0.15) * std::min(strength, 1.0);
    const double degrees = 360.0 * static_cast<double>(hottest - rim) / values.width;
    for (int ray = 0; ray < 8 && spark > 0; ++ray) {
        const Vec2 way =
            direction(degrees + 45 * ray) * (shield->radius * Shield::bloomReach * spark * (ray % 2 == 0 ? 0.9 : 0.45));
        light.line(onRim(degrees), onRim(degrees) + way, shield->radius / 60, white.faded(spark));
        light.add(StrokeDraw::Shape::Glow, onRim(degrees), onRim(degrees) + way * 0.55, shield->radius / 11,
                  white.faded(0.7 * spark));
    }

    const Vec2 at = dome.at;
    const FinishScope scope(list, shield->finish.drawn(), at);
    list.add(std::move(dome));
    if (light.strokes.empty())
        return;
    // Like the dome, it stands upright under any camera.
    const Camera camera = std::exchange(list.camera, {list.camera.toScreen(at), list.camera.zoom});
    list.add(std::move(light));
    list.camera = camera;
}

} // namespace shotglass
