#include "render/arena/scenery_pass.h"

namespace shotglass {

void SceneryPass::draw(const FloorDraw& floor, Canvas& canvas) {
    glDisable(GL_DEPTH_TEST);
    if (floor.image)
        canvas.textures.of(floor.image).bind(0, GL_NEAREST, GL_REPEAT);
    else if (floor.color.a == 255)
        glDisable(GL_BLEND);
    canvas.use(floor.image ? groundProgram : floorProgram)
        .set("box", floor.box)
        .set("lift", floorLift)
        .set("tile", floor.tile)
        .set("shift", floor.shift)
        .set("color", floor.color)
        .set("lines", floor.lines)
        .set("ambient", floor.ambient);
    canvas.drawQuad();
}

void SceneryPass::drawTriangles(const MeshDraw& solid, Canvas& canvas) {
    using Vertex = MeshDraw::Vertex;
    std::erase_if(meshes, [](const auto& entry) { return entry.first.expired(); });
    const auto [mesh, isNew] = meshes.try_emplace(solid.mesh);
    if (isNew)
        mesh->second.upload(
            *solid.mesh,
            {{.components = 3, .type = GL_FLOAT, .offset = offsetof(Vertex, position)},
             {.components = 3, .type = GL_FLOAT, .offset = offsetof(Vertex, normal)},
             {.components = 4, .type = GL_UNSIGNED_BYTE, .normalised = true, .offset = offsetof(Vertex, color)}},
            gl::Rate::PerVertex);
    mesh->second.bind();
    canvas.use(meshProgram)
        .set("at", solid.at)
        .set("facing", solid.facing)
        .set("scale", solid.scale)
        .set("ambient", solid.ambient)
        .set("tint", solid.tint)
        .set("gloss", solid.pixelSize > 0 ? 1.0 : 0.0);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(solid.mesh->size()));
    ++canvas.drawCalls;
}

void SceneryPass::draw(const MeshDraw& solid, Canvas& canvas) {
    if (solid.pixelSize <= 0) {
        drawTriangles(solid, canvas);
        return;
    }

    // Pixelation: the mesh is drawn with one pixel for each block, then magnified without filtering.
    const Camera camera = canvas.camera;
    const double block =
        std::max({1.0, std::round(solid.pixelSize * camera.zoom), std::ceil(solid.scale * camera.zoom / 500)});
    const int reach = static_cast<int>(std::ceil(solid.scale * camera.zoom / block)) + 2;
    blocks.bind({.size = Int2(2 * reach), .depth = true});
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(GL_TRUE);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    Camera blockCamera = camera;
    blockCamera.zoom = camera.zoom / block;
    blockCamera.origin = Vec2(reach) - camera.project(solid.at) * blockCamera.zoom;
    canvas.drawElsewhere(blocks.layout.size, blockCamera, [&] { drawTriangles(solid, canvas); });
    canvas.drawBillboard(blocks.color, Box::around(glm::round(camera.toScreen(solid.at)), Vec2(reach * block)),
                         solid.at, solid.flash, true);
}

} // namespace shotglass
