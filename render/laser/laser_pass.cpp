#include "render/laser/laser_pass.h"

namespace shotglass {

void LaserPass::draw(const LaserDraw& item, Canvas& canvas) {
    if (item.records.empty())
        return;
    const auto part = [](std::size_t index) {
        return gl::Attribute{.components = 4, .type = GL_FLOAT, .offset = index * sizeof(glm::vec4)};
    };
    vertices.upload(item.records, {part(0), part(1), part(2), part(3)}, gl::Rate::PerInstance);
    canvas.textures.of(item.laser->ramp->baked()).bind(0, GL_LINEAR);
    canvas.use(program).set("look", LaserDraw::lookOf(*item.laser, 0));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(item.records.size()));
    ++canvas.drawCalls;
}

} // namespace shotglass
