#include "core/live/live_trail.h"

namespace shotglass {

void LiveTrail::jump(Vec2 to) {
    if (!wake)
        wake.emplace(to, seconds(), scroll());
    wake->jumpTo(to);
}

void LiveTrail::move(Vec2 to, double ticks) {
    if (!wake)
        jump(to);
    age += ticks;
    wake->stamped = true;
    wake->setScroll(scroll());
    wake->moveTo(*preset, to, seconds());
}

void LiveTrail::fade() {
    ++age;
    if (!wake)
        return;
    wake->setScroll(scroll());
    wake->fadeTo(*preset, seconds());
}

bool LiveTrail::followPath(double ticks) {
    age += ticks;
    wake = Wake::alongPath(*preset, seconds(), scroll());
    return Wake::isPastEnd(preset->path, seconds());
}

void LiveTrail::draw(DrawList& list) const {
    if (wake)
        wake->draw(preset.shared(), list.visible(), list);
}

void LiveTrail::drawClouds(DrawList& list) const {
    const Box sky = list.visible();
    if (preset->clouds.cover > 0)
        drawTrail({.trail = preset.shared(),
                   .box = {glm::floor(sky.low), glm::ceil(sky.high)},
                   .ground = glm::round(preset->clouds.wind * seconds())},
                  list);
}

} // namespace shotglass
