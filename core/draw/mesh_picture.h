#pragma once

#include "core/draw/draw_list.h"

namespace shotglass {

/// A vertex where its mesh stands, with the light that falls on it.
struct LitVertex {
    glm::dvec3 place; ///< x, y and lift.
    Rgb color;
};
std::vector<LitVertex> litVertices(const MeshDraw& solid, const Camera& camera);

/// A mesh with its hidden sides removed, for canvases that have no depth buffer.
struct MeshPicture {
    MeshPicture(const MeshDraw& solid, const Camera& camera, Int2 size);

    Image colors;
    Raster<float> nearness; ///< Far below any other where there is nothing.
};

} // namespace shotglass
