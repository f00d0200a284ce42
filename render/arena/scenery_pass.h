#pragma once

#include "render/gl/pass.h"

namespace shotglass {

/// The floor, the walls and the pixelated boss.
class SceneryPass : public Pass {
public:
    void draw(const FloorDraw& floor, Canvas& canvas);
    void draw(const MeshDraw& solid, Canvas& canvas);

private:
    void drawTriangles(const MeshDraw& solid, Canvas& canvas);

    std::map<std::weak_ptr<const MeshDraw::Mesh>, gl::Vertices, std::owner_less<>> meshes;
    gl::Surface blocks;
    gl::Program floorProgram{"floor"};
    gl::Program groundProgram{"floor", "#define WITH_IMAGE\n"};
    gl::Program meshProgram{"mesh"};
};

} // namespace shotglass
