#include "render/laser/laser_pass.h"

namespace shotglass {

void LaserPass::draw(const LaserDraw& item, Canvas& canvas) {
    using Vertex = LaserDraw::Vertex;
    if (item.vertices.empty())
        return;
    vertices.upload(item.vertices,
                    {{.components = 2, .type = GL_FLOAT, .offset = offsetof(Vertex, position)},
                     {.components = 2, .type = GL_FLOAT, .offset = offsetof(Vertex, offset)},
                     {.components = 4, .type = GL_FLOAT, .offset = offsetof(Vertex, local)},
                     {.components = 4, .type = GL_FLOAT, .offset = offsetof(Vertex, look)}},
                    gl::Rate::PerVertex);
    const Laser& laser = *item.laser;
    canvas.textures.of(laser.ramp->baked()).bind(0, GL_LINEAR);
    canvas.use(program)
        .set("covers", laser.blend == Blend::Alpha ? 1.0 : 0.0)
        .set("noiseAndHalf", glm::dvec4(laser.noise, laser.noiseSize, laser.noiseSpeed, laser.width / 2));
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(item.vertices.size()));
    ++canvas.drawCalls;
}

} // namespace shotglass
