#include "core/draw/camera.h"

#include <algorithm>

namespace shotglass {

Camera Camera::fitting(const Box& content, const Box& area) {
    const Vec2 ratio = area.size() / glm::max(content.size(), 1.0);
    const double zoom = std::max(1e-4, std::min(ratio.x, ratio.y));
    return {area.centre() - content.centre() * zoom, zoom};
}

glm::dmat3 Camera::axes() const {
    if (isFlat() && yaw == 0)
        return {1, 0, 0, 0, 0, 1, 0, 1, 0};
    const Vec2 turn = direction(yaw);
    const Vec2 tilt = direction(pitch);
    const glm::dvec3 ahead(turn.y, 0, turn.x);
    const glm::dvec3 up(0, 1, 0);
    return {glm::dvec3(turn.x, 0, -turn.y), ahead * tilt.y - up * tilt.x, ahead * tilt.x + up * tilt.y};
}

Vec2 Camera::toScreen(Vec2 point, double lift) const {
    return origin + Vec2(glm::dvec3(point.x, lift, point.y) * axes()) * zoom;
}

Vec2 Camera::project(Vec2 along) const {
    return glm::dvec3(along.x, 0, along.y) * axes();
}

Camera::Ray Camera::rayAt(Vec2 screen) const {
    constexpr double standOff = 100;
    const glm::dvec3 inView((screen - origin) / (zoom * pixelsPerUnit), standOff);
    return {axes() * inView + glm::dvec3(0, playHeight, 0), -axes()[2]};
}

Vec2 Camera::toPlane(Vec2 screen) const {
    const Ray ray = rayAt(screen);
    const glm::dvec3 hit = ray.origin + ray.direction * ((playHeight - ray.origin.y) / ray.direction.y);
    return Vec2(hit.x, hit.z) * pixelsPerUnit;
}

} // namespace shotglass
