#pragma once

#include "core/draw/draw_list.h"
#include "render/gl/gl.h"

namespace shotglass {

/// The target that a pass draws one entry into, and what all passes share.
class Canvas {
public:
    /// Binds the target again after a pass has drawn into a surface of its own.
    void bind() const;
    /// Calls `draw` with the size and the camera of a surface that the pass has bound, and then binds the target again.
    void drawElsewhere(Int2 surfaceSize, const Camera& surfaceCamera, const std::function<void()>& draw);
    /// Uses a program, with the uniforms of common.glsl set for the entry's camera.
    gl::Program& use(gl::Program& program) const;
    /// Draws four corners whose shader needs no attributes.
    void drawQuad();
    /// Lays a premultiplied texture over a screen rectangle, standing upright at `at`.
    void drawBillboard(gl::Texture& texture, const Box& rectangle, Vec2 at, double flash, bool outlined);
    void bindPalette(int unit, const std::shared_ptr<const PaletteTable>& table, gl::Program& program);
    /// The format of a surface that is to be drawn onto the target.
    GLenum surfaceFormat() const { return precise ? GL_RGBA16F : GL_RGBA8; }

    GLuint framebuffer = 0;
    Int2 corner{0}; ///< The lower left of the viewport in the framebuffer.
    Int2 size{0};
    bool precise = false;        ///< The target has more than 8 bits a channel.
    bool countsOverdraw = false; ///< The frame shows how many bullets cover each pixel.
    Camera camera;
    std::optional<Box> clip;
    gl::TextureCache textures;
    int drawCalls = 0;

private:
    gl::Vertices noAttributes;
    gl::Program billboard{"billboard"};
};

} // namespace shotglass
