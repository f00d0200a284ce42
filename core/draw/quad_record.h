#pragma once

#include "core/base/geometry.h"

#include <array>
#include <vector>

namespace shotglass {

/// What a shader needs to place and shade one quad, as resources/shaders/quad.glsl describes.
using QuadRecord = std::array<glm::vec4, 4>;
/// What the quads of one bullet, laser or layer of a burst share.
using QuadLook = std::vector<glm::vec4>;

} // namespace shotglass
