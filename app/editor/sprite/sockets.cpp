#include "app/editor/sprite/sockets.h"

namespace shotglass {

Socket socketFacingMiddle(const Sprite& sprite, Vec2 at) {
    // As shares of the way from the middle to the edge.
    constexpr double clearlyAside = 0.3;
    const Vec2 away = glm::abs(at) / glm::max(Vec2(sprite.pixelSize()) / 2.0, 1.0);
    Socket socket{.at = at};
    if (away.y >= std::max(away.x, clearlyAside))
        socket.angle = at.y > 0 ? -90 : 90;
    else if (away.x >= clearlyAside)
        socket.angle = at.x > 0 ? 180 : 0;
    return socket;
}

Vec2 freePlaceAtTail(const Sprite& sprite) {
    const Vec2 size = sprite.pixelSize();
    const double step = std::max(std::round(size.x / 4), 1.0);
    Vec2 at(0, size.y / 2);
    while (std::ranges::find(sprite.sockets, at, &Socket::at) != sprite.sockets.end())
        at.x = at.x < 0 ? -at.x : -at.x - step;
    return at;
}

} // namespace shotglass
