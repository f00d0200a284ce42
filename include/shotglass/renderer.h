#pragma once

#include <shotglass/frame.h>

namespace shotglass::live {

/// Where a frame goes: an OpenGL framebuffer, and the frame's lower left corner in it.
struct Target {
    unsigned framebuffer = 0;
    int x = 0;
    int y = 0;
};

/// Draws frames in the game's own context, of OpenGL 3.3 or later.
/// That context must be current whenever the renderer is made, used or destroyed.
class Renderer {
public:
    Renderer();

    /// Draws over what the target holds. It depends on no OpenGL state, and leaves all of it as it was.
    void draw(const Frame& frame, Target target = {});

private:
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
