#pragma once

#include "core/draw/draw_list.h"

namespace shotglass {

/// Draws draw lists with OpenGL 3.3. It belongs to the context that is current whenever it is used or destroyed.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Draws into a framebuffer of the list's size, with its lower left at `corner`.
    void draw(const DrawList& list, unsigned framebuffer, Int2 corner = Int2(0));
    /// Draws in 16 bits a channel, and gives straight alpha with additive light kept.
    Image render(const DrawList& list);
    /// Draws as on a screen, into an 8-bit surface of the renderer's own, and waits until that is done.
    void drawOffscreen(const DrawList& list);
    /// What `drawOffscreen` drew last.
    Image offscreenImage();

    int drawCalls() const;
    /// The driver's name for the GPU.
    static std::string deviceName();
    /// Whether the processor draws, for want of a GPU.
    static bool isSoftware();
    static bool contextIsSufficient();

private:
    struct State;
    std::unique_ptr<State> state;
};

} // namespace shotglass
