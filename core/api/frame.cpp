#include "core/api/states.h"
#include "core/palette/palette.h"

namespace shotglass::live {

struct Palette::State {
    Linked<shotglass::Palette> preset;
};

Palette::Palette(Library& library, const std::string& path)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Palette>(library, path)})) {}

Color Palette::snap(Color color) const {
    const auto [r, g, b, a] = state->preset->table()->snap(shotglass::Color{color.r, color.g, color.b, color.a});
    return {r, g, b, a};
}

Frame::Frame(int width, int height) : state(detail::hide(new State{DrawList({width, height})})) {
    // A minimised window has a size of 0.
    checked("width", width, 0);
    checked("height", height, 0);
    state->list.background.reset();
    state->list.camera = {};
    // The game's framebuffer may be larger than the frame.
    state->list.clip = state->list.area();
}

void Frame::look(Point centre, double zoom) {
    checked("zoom", zoom, 0.001, 1000);
    state->list.camera = {state->list.area().centre() - checked("centre", centre) * zoom, zoom};
    state->looseBullets.reset();
}

void Frame::snapTo(const Palette& palette) {
    state->screen.palette = detail::Access::stateOf(palette).preset->table();
}

void Frame::wobble(double pixels, double phase) {
    state->screen.wobblePhase = glm::fract(checked("phase", phase)) * 2 * pi;
    state->screen.wobble = checked("pixels", pixels, 0);
}

} // namespace shotglass::live
