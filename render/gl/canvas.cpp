#include "render/gl/canvas.h"

#include "core/palette/palette.h"

namespace shotglass {

void Canvas::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(corner.x, corner.y, size.x, size.y);
    const Box area = clip.value_or(Box{Vec2(0), Vec2(size)}).within({Vec2(0), Vec2(size)});
    const Int2 low = glm::round(area.low);
    const Int2 high = glm::round(area.high);
    glScissor(corner.x + low.x, corner.y + size.y - high.y, high.x - low.x, high.y - low.y);
    gl::setEnabled(GL_SCISSOR_TEST, clip || corner != Int2(0));
    gl::setEnabled(GL_DEPTH_TEST, !camera.isFlat());
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Canvas::drawElsewhere(Int2 surfaceSize, const Camera& surfaceCamera, const std::function<void()>& draw) {
    const Int2 ownSize = size;
    const Camera ownCamera = camera;
    size = surfaceSize;
    camera = surfaceCamera;
    draw();
    size = ownSize;
    camera = ownCamera;
    bind();
}

gl::Program& Canvas::use(gl::Program& program) const {
    // From (x, y, lift) to screen pixels and nearness.
    const glm::dmat3 axes = glm::transpose(camera.axes());
    const glm::dvec3 scale(camera.zoom, camera.zoom, 1);
    const glm::dmat4 view(glm::dvec4(axes[0] * scale, 0), glm::dvec4(axes[2] * scale, 0),
                          glm::dvec4(axes[1] * scale, 0), glm::dvec4(camera.origin, 0, 1));
    const Vec2 tilt = direction(camera.pitch);
    return program.use()
        .set("view", view)
        .set("screen", Vec2(size))
        .set("zoom", camera.zoom)
        .set("upright", camera.isFlat() ? 0 : tilt.y / tilt.x / camera.zoom);
}

void Canvas::drawQuad() {
    noAttributes.bind();
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    ++drawCalls;
}

void Canvas::drawBillboard(gl::Texture& texture, const Box& rectangle, Vec2 at, double flash, bool outlined) {
    texture.bind(0, GL_NEAREST);
    use(billboard).set("rectangle", rectangle).set("at", at).set("flash", flash).set("outlined", outlined);
    drawQuad();
}

void Canvas::bindPalette(int unit, const std::shared_ptr<const PaletteTable>& table, gl::Program& program) {
    if (table)
        textures.of(table, [&](gl::Texture& texture) { texture.upload(table->texture()); }).bind(unit, GL_NEAREST);
    program.set("paletteTable", unit).set("paletteSide", table ? table->side : 0);
}

} // namespace shotglass
