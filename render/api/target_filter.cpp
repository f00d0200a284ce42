#include "render/api/target_filter.h"

namespace shotglass {

void TargetFilter::copyTarget(const CommandRunner::Destination& canvas) {
    GLint drawn = 0;
    GLint read = 0;
    glBindFramebuffer(GL_FRAMEBUFFER, canvas.framebuffer);
    glGetIntegerv(GL_DRAW_BUFFER0, &drawn);
    glGetIntegerv(GL_READ_BUFFER, &read);
    copy.bind({.size = canvas.size});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas.framebuffer);
    glDisable(GL_SCISSOR_TEST);
    // The read buffer belongs to the game's framebuffer, not to the context, so it is put back here.
    glReadBuffer(drawn);
    const Int2 end = canvas.corner + canvas.size;
    glBlitFramebuffer(canvas.corner.x, canvas.corner.y, end.x, end.y, 0, 0, canvas.size.x, canvas.size.y,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glReadBuffer(read);
}

void TargetFilter::apply(const ScreenEffects& effects, GLuint framebuffer, Int2 corner, Int2 size) {
    const CommandRunner::Destination target{framebuffer, corner, size};
    copyTarget(target);
    copy.color.bind(0, GL_NEAREST);
    // Games leave anything in a window's alpha, so it is neither read nor written.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
    glColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, GL_FALSE);
    runner.drawPicture(effects, copy.color, target);
}

} // namespace shotglass
