#include "render/trail/trail_pass.h"

#include "core/base/packing.h"
#include "core/base/random.h"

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

/// Where the bands' textures lie on one sheet.
struct BandSheet {
    explicit BandSheet(const Trail& trail) {
        do {
            ++step;
            std::vector<Int2> sizes;
            sizes.reserve(trail.bands.size());
            for (const TrailBand& band : trail.bands)
                sizes.push_back(band.texture ? (glm::min(band.texture->first()->size(), 1024) + step - 1) / step
                                             : Int2(1));
            packing = packRectangles(sizes, 0);
        } while (!gl::fits(packing.size));
    }

    /// A band without a texture reads a white texel.
    Image image(const Trail& trail) const {
        Image sheet(packing.size, white);
        for (std::size_t i = 0; i < trail.bands.size(); ++i)
            if (trail.bands[i].texture)
                sheet.paste(everyNthTexel(*trail.bands[i].texture->first(), step), packing.corners[i]);
        return sheet;
    }

    int step = 0; ///< How many pixels a texel of the sheet covers: 1, unless the sheet would not fit.
    Packing packing;
};

/// Gives how many of the buffer's texels the texture spans.
Vec2 uploadWake(const Raster<std::uint8_t>& buffer, gl::Texture& texture) {
    int step = 1;
    while (!gl::fits((buffer.size() + step - 1) / step))
        ++step;
    const Raster<std::uint8_t>& fitting = step == 1 ? buffer : everyNthTexel(buffer, step);
    // As floats, so that no driver rounds the filtered value to 8 bits.
    const std::vector<float> levels(fitting.pixels.begin(), fitting.pixels.end());
    texture.upload(fitting.size(), {gl::filteredFloat, GL_RED, GL_FLOAT}, levels.data());
    return fitting.size() * step;
}

/// An empty wake shows only through a band that starts at 0.
bool paintsNothing(const TrailDraw& wake) {
    const Trail& trail = *wake.trail;
    const bool paintsZero = trail.style != Trail::Style::Cloud &&
                            std::ranges::any_of(trail.bands, [](const TrailBand& band) { return band.from == 0; });
    return !paintsZero && std::ranges::all_of(wake.buffer.pixels, [](std::uint8_t value) { return value == 0; });
}

} // namespace

void TrailPass::draw(const TrailDraw& output, Canvas& canvas) {
    const Vec2 size = output.box.size();
    const bool keepable = output.buffer.pixels.empty() && !canvas.precise && !output.box.empty() &&
                          size.x <= canvas.size.x && size.y <= canvas.size.y && gl::fits(size);
    if (keepable)
        drawKeptSky(output, canvas);
    else
        paint(output, canvas);
}

void TrailPass::drawKeptSky(const TrailDraw& output, Canvas& canvas) {
    const SkyView view{output.trail, output.box, output.ground};
    if (view != keptView) {
        keptSky.bind({.size = output.box.size()});
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        canvas.drawElsewhere(keptSky.layout.size, {.origin = -output.box.low}, [&] { paint(output, canvas); });
        keptView = view;
    }
    keptSky.color.bind(0, GL_NEAREST);
    // A surface's first row is its lowest.
    const Box flipped{{output.box.low.x, output.box.high.y}, {output.box.high.x, output.box.low.y}};
    canvas.use(copy).set("box", flipped).set("repeats", Vec2(1));
    canvas.drawQuad();
}

gl::Program& TrailPass::programFor(bool isSky, bool isCloud, bool textured) {
    if (isSky)
        return sky;
    if (isCloud)
        return cloud;
    return textured ? texturedBands : bands;
}

void TrailPass::paint(const TrailDraw& output, Canvas& canvas) {
    const Trail& trail = *output.trail;
    const bool isSky = output.buffer.pixels.empty();
    const bool isCloud = isSky || trail.style == Trail::Style::Cloud;
    const bool textured = !isCloud && std::any_of(trail.bands.begin(), trail.bands.end(),
                                                  [](const TrailBand& band) { return band.texture != nullptr; });
    if (!isSky && paintsNothing(output))
        return;
    gl::Program& program = canvas.use(programFor(isSky, isCloud, textured));
    if (!isSky) {
        program.set("bufferSpan", uploadWake(output.buffer, buffer) * static_cast<double>(trail.downscale));
        buffer.bind(0, GL_LINEAR);
    }
    canvas.textures.of(voronoiTile()).bind(1, GL_LINEAR, GL_REPEAT);

    // Flat colours are snapped here, once; only textures need the table in the shader.
    const auto snapped = [&](Color color) {
        return trail.palette && !textured ? trail.palette->table()->snap(color) : color;
    };
    std::vector<glm::vec4> ranges;
    std::vector<glm::vec4> colors;
    std::vector<glm::vec4> rectangles;
    for (const TrailBand& band : trail.bands) {
        ranges.emplace_back(band.from, band.to, 0, 0);
        colors.emplace_back(snapped(band.color).unit());
    }
    if (textured) {
        const BandSheet sheet(trail);
        for (const TrailBand& band : trail.bands)
            rectangles.emplace_back(sheet.packing.corners[rectangles.size()],
                                    band.texture ? band.texture->first()->size() : Int2(1));
        program.set("textureScale", 1.0 / sheet.step);
        const auto upload = [&](gl::Texture& texture) { texture.upload(sheet.image(trail)); };
        canvas.textures.of(output.trail, upload).bind(2, GL_NEAREST);
        canvas.bindPalette(3, trail.palette ? trail.palette->table() : nullptr, program);
    }

    Random random(trail.seed);
    program.set("values", 0)
        .set("voronoi", 1)
        .set("textures", 2)
        .set("box", output.box)
        .set("lift", output.lift)
        .set("ground", output.ground)
        .set("noiseShift", isSky || trail.noise.sticks ? output.ground : Vec2(0))
        .set("noiseStart", Vec2{random.unit(), random.unit()})
        .set("noiseSpan", (isSky ? trail.clouds.scale : trail.noise.scale) * voronoiCells)
        .set("noiseAmount", trail.noise.amount)
        .set("bandCount", static_cast<int>(trail.bands.size()))
        .set("ranges", ranges)
        .set("colors", colors)
        .set("rectangles", rectangles)
        .set("edge", Vec2(trail.cloud.edge, trail.cloud.edge + trail.cloud.outlineWidth))
        .set("outline", snapped(trail.cloud.outline))
        .set("outer", snapped(trail.cloud.outer))
        .set("inner", snapped(trail.cloud.inner))
        .set("cover", trail.clouds.cover)
        .set("octaves", trail.clouds.octaves);
    canvas.drawQuad();
}

} // namespace shotglass
