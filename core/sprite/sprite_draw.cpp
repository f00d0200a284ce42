#include "core/sprite/sprite_draw.h"

namespace shotglass {

void SpriteMesh::add(const Image& image, Int2 corner, Int2 offset, Color tint) {
    size = glm::max(size, corner + image.size());
    const auto tinted = [tint](Color color) {
        return tint == white ? color : Color::fromUnit(color.unit() * tint.unit());
    };
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (image.at(x, y).a > 0)
                cells.push_back({.column = static_cast<std::int16_t>(corner.x + x),
                                 .row = static_cast<std::int16_t>(corner.y + y),
                                 .high = columnHigh({x, y}, offset),
                                 .down = tipDown({x, y}, offset),
                                 .color = tinted(image.at(x, y))});
}

Vec2 SpriteDraw::Pose::halfExtent() const {
    const Vec2 upright = glm::max(from.extent(mesh->size), to.extent(mesh->size)) / 2.0;
    const Vec2 half = upright * std::abs(turn.x) + Vec2(upright.y, upright.x) * std::abs(turn.y);
    if (motion == Motion::Explode)
        return half * blast.scale();
    return motion == Motion::Teleport ? half * Vec2(1, 1 + 2 * teleportRise) : half;
}

} // namespace shotglass
