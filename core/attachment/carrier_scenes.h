#pragma once

#include "core/bullet/bullet.h"
#include "core/sprite/sprite.h"

namespace shotglass {

/// A bullet whose age is the tick and whose lifetime never ends, with its trail as at the usual speed.
std::unique_ptr<Scene> makeScene(std::shared_ptr<const Bullet> bullet);
/// A sprite that holds still, with what its sockets carry.
std::unique_ptr<Scene> makeScene(std::shared_ptr<const Sprite> sprite);

} // namespace shotglass
