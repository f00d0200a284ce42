#include "core/api/states.h"
#include "core/trail/wake.h"

#include <shotglass/effects.h>

namespace shotglass::live {

struct Trail::State {
    void step(Vec2 to, bool emitting) {
        wake.stamped = emitting;
        ++tick;
        wake.moveTo(*preset, to, toSeconds(tick));
    }

    detail::Linked<shotglass::Trail> preset;
    Wake wake = Wake();
    int tick = 0;
};

Trail::Trail(Library& library, const std::string& path, Point start)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Trail>(library, path)})) {
    state->wake = Wake(detail::checked("start", start), 0, state->preset->scroll);
}

void Trail::move(Point to) {
    state->step(detail::checked("to", to), true);
}

void Trail::fade() {
    // An emitter that rests on the ground leaves nothing.
    state->step(state->wake.at + state->preset->scroll * tickSeconds, false);
}

void Trail::jump(Point to) {
    state->wake.at = detail::checked("to", to);
}

void Trail::draw(Frame& frame) const {
    DrawList& list = detail::listOf(frame);
    list.add(state->wake.draw(state->preset.shared(), list.visible()));
}

void Trail::drawClouds(Frame& frame) const {
    DrawList& list = detail::listOf(frame);
    const Box sky = list.visible();
    if (const BackgroundClouds& clouds = state->preset->clouds; clouds.cover > 0)
        list.add(TrailDraw{.trail = state->preset.shared(),
                           .box = {glm::floor(sky.low), glm::ceil(sky.high)},
                           .ground = glm::round(clouds.wind * toSeconds(state->tick))});
}

} // namespace shotglass::live
