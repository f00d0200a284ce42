#pragma once

#include "core/draw/draw_list.h"
#include "render/gl/gl.h"

namespace shotglass {

/// The part of a framebuffer that is being drawn into.
class Canvas {
public:
    /// Binds all of another one.
    void aimAt(GLuint target, Int2 lowerLeft, Int2 pixels);
    /// Binds it with the present clip, for premultiplied colour.
    void bind() const;
    void clearTo(Color color) const;
    /// Uses a program, with the uniforms of common.glsl set for the present camera.
    gl::Program& use(gl::Program& program) const;

    GLuint framebuffer = 0;
    Int2 corner{0}; ///< The lower left of the viewport in the framebuffer.
    Int2 size{0};
    bool countsOverdraw = false; ///< The frame shows how many bullets cover each pixel.
    Camera camera;
    std::optional<Box> clip;
    int drawCalls = 0;
};

} // namespace shotglass
