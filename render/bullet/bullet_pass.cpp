#include "render/bullet/bullet_pass.h"

namespace shotglass {
namespace {

/// Larger bullets gain nothing from being points, and not every driver could draw them.
constexpr double largestPointRadius = 31;
constexpr std::size_t fewestPoints = 64;

/// From the centre to the furthest place that filtering can give any alpha.
double visibleRadius(const Image& image) {
    const Vec2 half = Vec2(image.size()) / 2.0;
    double furthest = 0;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (image.at(x, y).a > 0)
                furthest = std::max(furthest,
                                    glm::length(glm::min(glm::abs(Vec2(x, y) + 0.5 - half) + 1.0, half) / half / 2.0));
    return furthest;
}

} // namespace

void BulletPass::Atlas::update(const BulletDraw& batch, double zoom) {
    std::vector<ImagePtr> wanted;
    std::vector<std::size_t> imageOfLook;
    for (const BulletDraw::Look& look : batch.looks) {
        const ImagePtr& image = look.shape->level(look.shape->levelFor(look.size.x * zoom));
        imageOfLook.push_back(std::find(wanted.begin(), wanted.end(), image) - wanted.begin());
        if (imageOfLook.back() == wanted.size())
            wanted.push_back(image);
    }
    if (wanted != images) {
        images = std::move(wanted);
        std::vector<Int2> sizes;
        visibleRadii.clear();
        for (const ImagePtr& image : images) {
            sizes.push_back(image->size());
            visibleRadii.push_back(visibleRadius(*image));
        }
        packing = packRectangles(sizes, 1);
        // Floats, because drivers may filter 8-bit texels to 8 bits, which a steep ramp shows as steps.
        Raster<glm::vec2> sheet(packing.size);
        for (std::size_t i = 0; i < images.size(); ++i)
            for (int y = -1; y <= sizes[i].y; ++y)
                for (int x = -1; x <= sizes[i].x; ++x) {
                    const Color texel = images[i]->clampedAt(x, y);
                    sheet.at(packing.corners[i].x + x, packing.corners[i].y + y) = glm::vec2(texel.r, texel.a) / 255.0F;
                }
        shapes.upload(sheet.size(), gl::rg32f, sheet.pixels.data());
    }
    if (batch.ramps != rampRows) {
        rampRows = batch.ramps;
        Image sheet({Ramp::texels, static_cast<int>(rampRows.size())});
        for (int row = 0; row < sheet.height; ++row)
            sheet.paste(*rampRows[row], {0, row});
        ramps.upload(sheet);
    }

    std::vector<glm::vec4> rows;
    largestRadius = 0;
    for (std::size_t i = 0; i < batch.looks.size(); ++i) {
        const BulletDraw::Look& look = batch.looks[i];
        const std::size_t image = imageOfLook[i];
        const double radius = visibleRadii[image] * std::max(look.size.x, look.size.y);
        largestRadius = std::max(largestRadius, radius);
        rows.emplace_back(Vec2(packing.corners[image]) / Vec2(packing.size),
                          Vec2(images[image]->size()) / Vec2(packing.size));
        rows.emplace_back(look.size, look.pivot);
        rows.emplace_back(direction(-look.facing), look.turns ? 1 : 0, radius);
    }
    if (rows != lookRows) {
        lookRows = std::move(rows);
        looks.upload({3, static_cast<int>(batch.looks.size())}, gl::rgba32f, lookRows.data());
    }
}

void BulletPass::beginFrame(bool countOverdraw) {
    atlases.resize(std::min(atlases.size(), batchesDrawn));
    batchesDrawn = 0;
    overdraw = countOverdraw;
}

void BulletPass::draw(const BulletDraw& batch, Canvas& canvas) {
    if (batch.looks.empty())
        return;
    if (batchesDrawn == atlases.size())
        atlases.emplace_back();
    Atlas& atlas = atlases[batchesDrawn++];
    atlas.update(batch, canvas.camera.zoom);
    atlas.shapes.bind(0, GL_LINEAR);
    atlas.ramps.bind(1, GL_LINEAR);
    atlas.looks.bind(2, GL_NEAREST);

    for (const Blend blend : {Blend::Alpha, Blend::Additive}) {
        using Instance = BulletDraw::Instance;
        const std::vector<Instance>& instances = batch.byBlend[static_cast<std::size_t>(blend)];
        if (instances.empty())
            continue;
        const bool asPoints = pointsAllowed && !overdraw && instances.size() >= fewestPoints &&
                              atlas.largestRadius * canvas.camera.zoom <= largestPointRadius;
        vertices.upload(instances,
                        {{4, GL_FLOAT, false, offsetof(Instance, position)},
                         {3, GL_UNSIGNED_SHORT, false, offsetof(Instance, paint)},
                         {2, GL_UNSIGNED_BYTE, true, offsetof(Instance, paint.saturation)}},
                        !asPoints);
        gl::Program& program = canvas.use(overdraw ? counter : asPoints ? points : quads);
        program.set("shapes", 0)
            .set("ramps", 1)
            .set("looks", 2)
            .set("rampCount", static_cast<double>(batch.ramps.size()))
            .set("covers", blend == Blend::Alpha ? 1.0 : 0.0);
        if (blend == Blend::Additive)
            glBlendFunc(GL_ONE, GL_ONE);
        const auto count = static_cast<GLsizei>(instances.size());
        if (asPoints) {
            // A point goes when its centre leaves the viewport, so the viewport is made larger than the picture.
            constexpr int margin = static_cast<int>(largestPointRadius) + 1;
            glViewport(canvas.corner.x - margin, canvas.corner.y - margin, canvas.size.x + 2 * margin,
                       canvas.size.y + 2 * margin);
            program.set("margin", double{margin})
                .set("topLeft", Vec2(canvas.corner.x, canvas.corner.y + canvas.size.y));
            glEnable(GL_PROGRAM_POINT_SIZE);
            glDrawArrays(GL_POINTS, 0, count);
        } else {
            glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
        }
        ++canvas.drawCalls;
        canvas.bind();
    }
}

} // namespace shotglass
