#pragma once
#include "render/headless_context.h"
#include "tests/support/support.h"

#include <epoxy/gl.h>
#include <shotglass/renderer.h>

// What the tests of the C++ library draw on.
namespace shotglass::test::game {

constexpr int side = 256;
constexpr Color backdrop = Color::hex(0x203040);

/// A game's context and framebuffer.
struct Screen {
    explicit Screen(int width = side) : size(width) {
        GLuint color = 0;
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &color);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, color);
        // sRGB storage and a stencil, so that a game's settings for them matter.
        glRenderbufferStorage(GL_RENDERBUFFER, GL_SRGB8_ALPHA8, size, size);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
        GLuint depth = 0;
        glGenRenderbuffers(1, &depth);
        glBindRenderbuffer(GL_RENDERBUFFER, depth);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size, size);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, depth);
        const glm::vec4 unit = backdrop.unit();
        glClearColor(unit.r, unit.g, unit.b, unit.a);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    Image read() const {
        Image image({size, size});
        glDisable(GL_FRAMEBUFFER_SRGB);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glReadBuffer(GL_COLOR_ATTACHMENT0);
        for (int y = 0; y < size; ++y)
            glReadPixels(0, size - 1 - y, size, 1, GL_RGBA, GL_UNSIGNED_BYTE, &image.at(0, y));
        return image;
    }

    HeadlessContext context;
    live::Renderer renderer;
    GLuint framebuffer = 0;
    int size;
};

inline Image drawn(const live::Frame& frame) {
    Screen screen;
    screen.renderer.draw(frame, {screen.framebuffer});
    return screen.read();
}
inline live::Frame centred() {
    live::Frame frame(side, side);
    frame.look({0, 0});
    return frame;
}

} // namespace shotglass::test::game
