#include "app/export/effects/palette_export.h"
#include "app/export/effects/sprite_export.h"
#include "core/base/packing.h"
#include "core/fields/declare.h"
#include "core/trail/trail.h"

namespace shotglass {
namespace {

Value describeMipmaps(const PicturePtr& picture, const EngineData& data) {
    if (!picture)
        return {};
    const auto shape = Shape::of(picture->first());
    Value::Array levels;
    for (int level = 0; level == 0 || shape->level(level) != shape->level(level - 1); ++level)
        levels.push_back(data.image("shape", *shape->level(level)));
    const std::vector<Color>& pixels = shape->level(0)->pixels;
    const bool opaque = std::all_of(pixels.begin(), pixels.end(), [](Color pixel) { return pixel.a == 255; });
    return Value::object({{"size", shape->size()}, {"opaque", opaque}, {"levels", levels}});
}

/// All on one sheet, where a band without a texture has a white pixel.
Value withBandTextures(Value fields, const Trail& trail, const EngineData& data) {
    std::vector<Int2> sizes;
    sizes.reserve(trail.bands.size());
    for (const TrailBand& band : trail.bands)
        sizes.push_back(band.texture ? band.texture->first()->size() : Int2(1));
    const Packing packing = packRectangles(sizes, 0);
    Image sheet(packing.size, white);
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        const Int2 corner = packing.corners[i];
        if (trail.bands[i].texture)
            sheet.paste(*trail.bands[i].texture->first(), corner);
        fields = fields.with(pointerTo(&Trail::bands, i, &TrailBand::texture),
                             Value::Array{corner.x, corner.y, sizes[i].x, sizes[i].y});
    }
    return fields.with("/textures", data.image("textures", sheet));
}

Value describeTrail(const Trail& trail, const EngineData& data) {
    const bool textured = trail.style == Trail::Style::Bands &&
                          std::any_of(trail.bands.begin(), trail.bands.end(),
                                      [](const TrailBand& band) { return band.texture != nullptr; });
    // Flat colours are snapped here, once; only textures need the table in the shader.
    const auto snapped = [&](Color color) {
        return colorRow(trail.palette ? trail.palette->table()->snap(color) : color);
    };
    Value fields =
        encoded(trail)
            .with(pointerTo(&Trail::ground), snapped(trail.ground))
            .with(pointerTo(&Trail::cloud, &CloudStyle::outline), snapped(trail.cloud.outline))
            .with(pointerTo(&Trail::cloud, &CloudStyle::outer), snapped(trail.cloud.outer))
            .with(pointerTo(&Trail::cloud, &CloudStyle::inner), snapped(trail.cloud.inner))
            .with(pointerTo(&Trail::emitter, &TrailEmitter::image), describeMipmaps(trail.emitter.image, data))
            .with(pointerTo(&Trail::palette),
                  trail.palette && textured ? describePalette(*trail.palette, data) : Value())
            .with(pointerTo(&Trail::sprite), describeCarriedSprite(trail.sprite, data));
    for (std::size_t i = 0; i < trail.stamps.size(); ++i)
        fields =
            fields.with(pointerTo(&Trail::stamps, i, &TrailStamp::image), describeMipmaps(trail.stamps[i].image, data));
    for (std::size_t i = 0; i < trail.bands.size(); ++i)
        fields = fields.with(pointerTo(&Trail::bands, i, &TrailBand::color),
                             textured ? colorRow(trail.bands[i].color) : snapped(trail.bands[i].color));
    return textured ? withBandTextures(fields, trail, data) : fields;
}

std::shared_ptr<const Palette> paletteOfTrail(const Trail& trail) {
    return trail.palette.preset;
}

} // namespace

EffectExport trailExport() {
    return {
        .kind = Trail::kind,
        .live = {.describe = withPreset(describeTrail), .sharedImages = {{.name = "voronoi", .pixels = voronoiTile}}},
        .ownPalette = withPreset(paletteOfTrail),
        .withoutSprite = withoutCarriedSprite<Trail>};
}

} // namespace shotglass
