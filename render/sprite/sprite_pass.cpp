#include "render/sprite/sprite_pass.h"

namespace shotglass {
namespace {

/// A layer past this many pixels would take gigabytes, so such a sprite is drawn directly, with hard edges.
constexpr double largestLayer = 3000.0 * 3000;

/// For each variant, the six corners and then the centre, in lattice units.
std::vector<glm::vec4> cornersOf(const Lattice& lattice) {
    std::vector<glm::vec4> rows;
    for (const bool variant : {false, true}) {
        std::array<Vec2, 6> polygon{};
        const Lattice::Corners corners = lattice.corners(variant);
        std::copy(corners.begin(), corners.end(), polygon.begin());
        for (const Vec2 corner : polygon)
            rows.emplace_back(corner, 0, 0);
        rows.emplace_back(centreOf(polygon), 0, 0);
    }
    return rows;
}

} // namespace

void SpritePass::drawPolygons(const SpriteDraw::Pose& pose, Vec2 centre, Int2 target, Canvas& canvas) {
    using Cell = SpriteMesh::Cell;
    const auto [mesh, isNew] = meshes.try_emplace(pose.mesh);
    if (isNew)
        mesh->second.upload(
            pose.mesh->cells,
            {{.components = 4, .type = GL_SHORT, .offset = offsetof(Cell, column)},
             {.components = 4, .type = GL_UNSIGNED_BYTE, .normalised = true, .offset = offsetof(Cell, color)}},
            gl::Rate::PerInstance);
    mesh->second.bind();
    const auto lattice = [&](const Lattice& each) {
        return glm::dvec4(each.pitch * canvas.camera.zoom / double{Lattice::unitsPerPitch},
                          each.tiling == Tiling::Hexagon ? 1 : 0, 0);
    };
    program.use()
        .set("screen", Vec2(target))
        .set("centre", centre)
        .set("turn", pose.turn)
        .set("pixels", Vec2(pose.mesh->size))
        .set("fromLattice", lattice(pose.from))
        .set("toLattice", lattice(pose.to))
        .set("fromCorners", cornersOf(pose.from))
        .set("toCorners", cornersOf(pose.to))
        .set("morph", pose.morph)
        .set("motion", static_cast<int>(pose.motion))
        .set("progress", pose.progress)
        .set("gap", pose.gap)
        .set("outline", pose.outline)
        .set("blast", glm::dvec4(pose.blast.scale(), pose.blast.scatter, pose.blast.chunk, pose.blast.linger))
        .set("teleportRise", SpriteDraw::teleportRise);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 18, static_cast<GLsizei>(pose.mesh->cells.size()));
    ++canvas.drawCalls;
}

void SpritePass::draw(const SpriteDraw& sprite, Canvas& canvas) {
    const SpriteDraw::Pose& pose = sprite.pose;
    if (pose.mesh->cells.empty())
        return;
    const double zoom = canvas.camera.zoom;
    const Vec2 half = pose.halfExtent() * zoom;
    Vec2 centre = canvas.camera.toScreen(sprite.at);
    if (sprite.snap)
        centre = glm::round(centre - half) + half;
    const Box area =
        Box{glm::floor(centre - half + 1e-6), glm::ceil(centre + half - 1e-6)}.within({Vec2(0), Vec2(canvas.size)});
    if (area.empty())
        return;
    if (area.size().x * area.size().y > largestLayer || !gl::fits(area.size())) {
        drawPolygons(pose, centre, canvas.size, canvas);
        return;
    }

    const Int2 size = area.size();
    const GLenum format = canvas.surfaceFormat();
    const gl::Surface::Layout layout{.size = size, .format = format};
    auto layer = std::find_if(layers.begin(), layers.end(), [&](const Layer& each) {
        return each.pose == pose && each.zoom == zoom && each.surface.layout == layout &&
               glm::distance(each.centre, centre - area.low) < 1e-6;
    });
    if (layer == layers.end()) {
        layer = layers.insert(layers.end(), Layer{.pose = pose, .centre = centre - area.low, .zoom = zoom});
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_DEPTH_TEST);
        multisampled.bind({.size = size, .format = format, .samples = 4});
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        drawPolygons(pose, layer->centre, size, canvas);
        layer->surface.bind(layout);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled.framebuffer.get());
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        canvas.bind();
    }
    layer->used = true;
    canvas.drawBillboard(layer->surface.color, area, sprite.at, sprite.flash, false);
}

void SpritePass::endFrame() {
    layers.remove_if([](const Layer& layer) { return !layer.used; });
    for (Layer& layer : layers)
        layer.used = false;
    std::erase_if(meshes, [](const auto& entry) { return entry.first.expired(); });
}

} // namespace shotglass
