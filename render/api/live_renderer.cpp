#include "core/api/states.h"
#include "render/api/borrowed_context.h"
#include "render/command_runner.h"
#include "render/renderer.h"

#include <shotglass/renderer.h>

namespace shotglass::live {

struct Renderer::State {
    shotglass::Renderer renderer;
    CommandRunner screen;
};

Renderer::Renderer() : state(detail::hide(new State)) {
    if (!shotglass::Renderer::contextIsSufficient())
        throw Error("Shotglass needs a current context of desktop OpenGL 3.3 or later");
}

void Renderer::draw(const Frame& frame, Target target) {
    const auto& drawn = detail::Access::stateOf(frame);
    if (drawn.list.area().empty())
        return;
    const BorrowedContext borrowed;
    state->renderer.draw(drawn.list, target.framebuffer, {target.x, target.y});
    if (drawn.screen.any())
        state->screen.filter(drawn.screen, {target.framebuffer, {target.x, target.y}, drawn.list.size});
}

} // namespace shotglass::live
