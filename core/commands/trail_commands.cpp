#include "core/base/packing.h"
#include "core/base/random.h"
#include "core/commands/sheet.h"
#include "core/trail/trail.h"

namespace shotglass {

namespace {

/// Every `step`th texel of every `step`th row.
template <class Texel>
Raster<Texel> everyNthTexel(const Raster<Texel>& whole, int step) {
    Raster<Texel> sparse((whole.size() + step - 1) / step);
    for (int y = 0; y < sparse.height; ++y)
        for (int x = 0; x < sparse.width; ++x)
            sparse.at(x, y) = whole.clampedAt(x * step + step / 2, y * step + step / 2);
    return sparse;
}

/// Where the bands' textures lie on one image.
struct BandTextures {
    BandTextures(const Trail& trail, int largestSide) {
        do {
            ++step;
            std::vector<Int2> sizes;
            sizes.reserve(trail.bands.size());
            for (const TrailBand& band : trail.bands)
                sizes.push_back(band.texture ? (glm::min(band.texture->first()->size(), 1024) + step - 1) / step
                                             : Int2(1));
            packing = packRectangles(sizes, 0);
        } while (std::max(packing.size.x, packing.size.y) > largestSide);
    }

    /// A band without a texture reads a white texel.
    Image image(const Trail& trail) const {
        Image all(packing.size, white);
        for (std::size_t i = 0; i < trail.bands.size(); ++i)
            if (trail.bands[i].texture)
                all.paste(everyNthTexel(*trail.bands[i].texture->first(), step), packing.corners[i]);
        return all;
    }

    int step = 0; ///< How many pixels a texel covers: 1, unless the image would not fit.
    Packing packing;
};

/// Each value with those right of it and below it.
Image squaresOf(const Raster<std::uint8_t>& buffer) {
    Image squares(buffer.size());
    for (int y = 0; y < buffer.height; ++y)
        for (int x = 0; x < buffer.width; ++x)
            squares.at(x, y) = {buffer.at(x, y), buffer.clampedAt(x + 1, y), buffer.clampedAt(x, y + 1),
                                buffer.clampedAt(x + 1, y + 1)};
    return squares;
}

/// An empty wake shows only through a band that starts at 0.
bool paintsNothing(const TrailDraw& wake) {
    const Trail& trail = *wake.trail;
    const bool paintsZero = trail.style != Trail::Style::Cloud &&
                            std::ranges::any_of(trail.bands, [](const TrailBand& band) { return band.from == 0; });
    return !paintsZero && std::ranges::all_of(wake.buffer.pixels, [](std::uint8_t value) { return value == 0; });
}

void paintTrail(const TrailDraw& output, Sheet& sheet) {
    const Trail& trail = *output.trail;
    TextureStore& store = sheet.store;
    const bool isSky = output.buffer.pixels.empty();
    const bool isCloud = isSky || trail.style == Trail::Style::Cloud;
    const bool isTextured =
        !isCloud && std::ranges::any_of(trail.bands, [](const TrailBand& band) { return band.texture != nullptr; });

    const int step = (std::max({output.buffer.width, output.buffer.height, 1}) - 1) / store.largestSide + 1;
    const TexturePtr buffer =
        isSky ? nullptr : store.fresh(squaresOf(step == 1 ? output.buffer : everyNthTexel(output.buffer, step)));
    std::optional<BandTextures> textures;
    if (isTextured)
        textures.emplace(trail, store.largestSide);

    const std::size_t first = sheet.easel.numbers.size();
    const std::span<glm::vec4> bands = sheet.easel.numbers.extend(2 * std::max<std::size_t>(trail.bands.size(), 1));
    for (std::size_t i = 0; i < std::min(trail.bands.size(), bands.size() / 2); ++i) {
        const TrailBand& band = trail.bands[i];
        const std::uint32_t color = band.color.packed();
        bands[2 * i] = {band.from, band.to, color >> 16U, color & 0xffffU};
        if (textures)
            bands[2 * i + 1] = {textures->packing.corners[i], band.texture ? band.texture->first()->size() : Int2(1)};
    }

    Random random(trail.seed);
    const Vec2 noiseStart{random.unit(), random.unit()};
    DrawCommand& command = sheet.add(
        shaderNumber(Shader::Trail, {isSky, isCloud, isTextured}),
        {cornersOf(output.box),
         {step * trail.downscale, textures ? textures->step : 1, output.ground},
         {isSky || trail.noise.sticks ? output.ground : Vec2(0), noiseStart},
         {(isSky ? trail.clouds.scale : trail.noise.scale) * voronoiCells, trail.noise.amount, trail.clouds.cover,
          trail.clouds.octaves},
         {trail.cloud.edge, trail.cloud.edge + trail.cloud.outlineWidth, trail.bands.size(), 0},
         trail.cloud.outline.unit(),
         trail.cloud.outer.unit(),
         trail.cloud.inner.unit(),
         {output.lift, 0, 0, 0}},
        {buffer, store.filterable(voronoiTile()),
         textures ? store.image({output.trail, {1.0 * textures->step}}, [&] { return textures->image(trail); })
                  : nullptr});
    sheet.takeRecords(first, 1);
    command.count = 1;
}

/// The sky is slow to shade, and seldom changes. So it goes into a target at its own size, and is enlarged from there.
void paintKeptSky(const TrailDraw& sky, Sheet& sheet) {
    const Int2 size = sky.box.size();
    const int target =
        sheet.easel.target(size, {sky.trail, {sky.box.low.x, sky.box.low.y, sky.ground.x, sky.ground.y}});
    Sheet kept(sheet.easel, target, size);
    kept.camera.origin = -sky.box.low;
    paintTrail(sky, kept);
    kept.finish();
    sheet.add(shaderNumber(Shader::Image, {false, false, true}), {cornersOf(sky.box), {1, 1, 0, 0}}).images[0] = target;
}

} // namespace

void paintItem(const std::shared_ptr<const TrailDraw>& item, Sheet& sheet) {
    const Vec2 size = item->box.size();
    const bool isSky = item->buffer.pixels.empty();
    if (item->box.empty() || (!isSky && paintsNothing(*item)))
        return;
    // A pixel more on each side, for a view that lies between the sky's pixels.
    const Vec2 most = glm::min(Vec2(sheet.size) + 2.0, 1.0 * sheet.store.largestSide);
    if (isSky && size.x <= most.x && size.y <= most.y)
        paintKeptSky(*item, sheet);
    else
        paintTrail(*item, sheet);
}

} // namespace shotglass
