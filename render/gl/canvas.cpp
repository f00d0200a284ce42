#include "render/gl/canvas.h"

namespace shotglass {

void Canvas::aimAt(GLuint target, Int2 lowerLeft, Int2 pixels) {
    framebuffer = target;
    corner = lowerLeft;
    size = pixels;
    clip.reset();
    bind();
}

void Canvas::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(corner.x, corner.y, size.x, size.y);
    const Box area = clip.value_or(Box{Vec2(0), Vec2(size)}).within({Vec2(0), Vec2(size)});
    const Int2 low = glm::round(area.low);
    const Int2 high = glm::round(area.high);
    glScissor(corner.x + low.x, corner.y + size.y - high.y, high.x - low.x, high.y - low.y);
    gl::setEnabled(GL_SCISSOR_TEST, clip || corner != Int2(0));
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void Canvas::clearTo(Color color) const {
    const glm::vec4 unit = color.unit();
    glClearColor(unit.r * unit.a, unit.g * unit.a, unit.b * unit.a, unit.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

gl::Program& Canvas::use(gl::Program& program) const {
    // From (x, y, lift) to screen pixels and nearness.
    const glm::dmat3 axes = glm::transpose(camera.axes());
    const glm::dvec3 scale(camera.zoom, camera.zoom, 1);
    const glm::dmat4 view(glm::dvec4(axes[0] * scale, 0), glm::dvec4(axes[2] * scale, 0),
                          glm::dvec4(axes[1] * scale, 0), glm::dvec4(camera.origin, 0, 1));
    return program.use().set("view", view).set("screen", Vec2(size)).set("zoom", camera.zoom);
}

} // namespace shotglass
