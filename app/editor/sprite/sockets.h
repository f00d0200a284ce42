#pragma once
#include "core/sprite/sprite.h"

namespace shotglass {

/// A socket at a place, in the sprite's own pixels. Behind or beside the middle it points there, to the nearest quarter
/// turn, so that an exhaust leaves outwards.
Socket socketFacingMiddle(const Sprite& sprite, Vec2 at);
/// The middle of the sprite's lower edge, or the nearest place beside it that has no socket.
Vec2 freePlaceAtTail(const Sprite& sprite);

} // namespace shotglass
