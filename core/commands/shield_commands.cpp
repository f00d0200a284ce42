#include "core/commands/sheet.h"
#include "core/shield/shield.h"

namespace shotglass {

namespace {

/// The value in the middle: the mean of the first ring at the four points of the compass.
double poleOf(const Raster<float>& values) {
    double sum = 0;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int first = values.width * quarter / 4;
        sum +=
            glm::mix(values.at(first, 0), values.at((first + 1) % values.width, 0), values.width * quarter % 4 / 4.0);
    }
    return sum / 4;
}

bool showsNothing(const ShieldDraw& dome) {
    const bool isLit = std::ranges::any_of(dome.values.pixels, [](float value) { return value > 0.001F; });
    return dome.values.pixels.empty() || dome.brightness <= 0 ||
           (!isLit && dome.glow == 0 && dome.shield->rim == 0 && dome.shield->resting == 0);
}

} // namespace

void paintItem(const std::shared_ptr<const ShieldDraw>& item, Sheet& sheet) {
    const ShieldDraw& dome = *item;
    const Shield& shield = *dome.shield;
    if (showsNothing(dome))
        return;
    const Raster<float>& values = dome.values;
    const std::size_t first = sheet.easel.numbers.size();
    const std::span<glm::vec4> pairs = sheet.easel.numbers.extend(values.pixels.size());
    for (int i = 0; i < std::ssize(pairs); ++i)
        pairs[i] = {values.pixels[i], values.at((i + 1) % values.width, i / values.width), 0, 0};

    // Seen from above, the outline is all that shows of the mesh; tilted, it needs enough rings to look round.
    const Int2 mesh = dome.tilt == 0 ? Int2(32, 1) : Int2(96, 32);
    const Vec2 radii =
        shield.stretch * shield.radius * (1 + (ShieldDraw::burstScale - 1) * dome.burst * (2 - dome.burst));
    const ImagePtr& ramp = shield.ramp->baked();
    DrawCommand& command = sheet.add(
        shaderNumber(Shader::Shield, {static_cast<bool>(shield.ramp), shield.texture != nullptr, shield.facets > 0}),
        {{dome.at, shield.offset},
         {radii, direction(dome.tilt)},
         {mesh, values.size()},
         shield.color.unit(),
         {shield.patternScale, shield.lineWidth, shield.fill, shield.facets},
         {shield.rim, shield.resting, dome.glow, dome.burst},
         {shield.hue / 360, dome.brightness, shield.blend == Blend::Alpha, poleOf(values)}},
        {sheet.store.image({ramp}, [&] { return *ramp; }),
         shield.texture ? sheet.store.filterable(shield.texture->first()) : nullptr});
    sheet.takeRecords(first, 1);
    command.count = mesh.x * mesh.y;
    command.onlyAdds = shield.blend == Blend::Additive;
}

} // namespace shotglass
