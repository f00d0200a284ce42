#pragma once

#include "core/commands/painter.h"
#include "render/bullet/bullet_pass.h"

namespace shotglass {

/// Runs draw commands with OpenGL, as an engine's adapter does with its own calls. Only bullets take a way of their
/// own, which is faster in software and with very many.
class CommandRunner {
public:
    /// A part of a framebuffer.
    struct Destination {
        GLuint framebuffer;
        Int2 corner;
        Int2 size;
        bool isPrecise = false; ///< It has more than 8 bits a channel, and so then have the targets.
        bool countsOverdraw = false;
    };

    CommandRunner() { painter.leavesBullets = true; }

    void draw(const DrawList& list, const Destination& destination);
    /// Applies screen effects to what the destination holds.
    void filter(const ScreenEffects& effects, const Destination& destination);

    int drawCalls() const { return canvas.drawCalls; }

private:
    struct Slot {
        gl::Surface surface; ///< An image uses only its texture.
        std::uint32_t revision = 0;
    };

    void run(const Destination& destination);
    void copyPicture(const Destination& destination);
    void upload(const Texture& texture);
    /// False if the target shows already what its commands would draw.
    bool beginTarget(const Texture& target, const Destination& destination);
    void runShader(const DrawCommand& command);
    gl::Program& programFor(int shader);

    Painter painter;
    Drawing drawing;
    Canvas canvas;
    BulletPass bullets;
    gl::Surface picture;
    std::map<int, Slot> slots;
    std::map<int, gl::Program> programs;
    gl::Vertices noAttributes;
};

} // namespace shotglass
