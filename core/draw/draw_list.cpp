#include "core/draw/draw_list.h"

#include <algorithm>

namespace shotglass {

void StrokeDraw::dashes(Vec2 from, Vec2 to, double width, Color color) {
    const int count = static_cast<int>(std::clamp(glm::distance(from, to) / (width * 7), 1.0, 2000.0));
    for (int i = 0; i < count; ++i)
        line(glm::mix(from, to, (i + 0.0) / count), glm::mix(from, to, (i + 0.5) / count), width, color);
}

void StrokeDraw::circle(Vec2 centre, double radius, double width, Color color, double lift) {
    for (int degrees = 0; degrees < 360; degrees += 12)
        line(centre + direction(degrees) * radius, centre + direction(degrees + 12) * radius, width, color, lift);
}

Box ScreenEffects::area(Int2 target) const {
    if (resolution.x <= 0)
        return {Vec2(0), Vec2(target)};
    const Vec2 ratio = Vec2(target) / Vec2(resolution);
    const double fit = std::min(ratio.x, ratio.y);
    const Vec2 size = Vec2(resolution) * (fit >= 1 ? std::floor(fit) : fit);
    const Vec2 corner = glm::floor((Vec2(target) - size) / 2.0);
    return {corner, corner + size};
}

Box DrawList::visible() const {
    const Box shown = clip.value_or(area());
    const Vec2 corner = camera.toPlane(shown.low);
    return Box{corner, corner}
        .including(camera.toPlane(shown.high))
        .including(camera.toPlane({shown.low.x, shown.high.y}))
        .including(camera.toPlane({shown.high.x, shown.low.y}));
}

FinishScope::FinishScope(DrawList& drawn, const Finishing& finishing, Vec2 corner)
    : list(drawn), outer(drawn.finished) {
    if (finishing.changesPicture())
        list.finished = std::make_shared<const DrawList::Finished>(
            DrawList::Finished{finishing, {list.camera.toScreen(corner), list.camera.zoom}});
}

void clipTo(const Box& part, DrawList& list) {
    list.clip =
        Box{list.camera.toScreen(part.low), list.camera.toScreen(part.high)}.within(list.clip.value_or(list.area()));
}

} // namespace shotglass
