#pragma once

#include "core/sprite/sprite.h"

namespace shotglass {

class Scene;

/// A sprite that holds still, with what its sockets carry.
std::unique_ptr<Scene> makeScene(std::shared_ptr<const Sprite> sprite);

} // namespace shotglass
