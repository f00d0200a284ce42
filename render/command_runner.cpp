#include "render/command_runner.h"

#include "core/commands/shaders.h"

namespace shotglass {

void CommandRunner::draw(const DrawList& list, const Destination& destination) {
    painter.store.largestSide = gl::largestSide();
    painter.paint(list, {}, drawing);
    run(destination);
}

void CommandRunner::filter(const ScreenEffects& effects, const Destination& destination) {
    painter.paintPicture(effects, destination.size, {}, drawing);
    run(destination);
}

void CommandRunner::copyPicture(const Destination& destination) {
    GLint drawn = 0;
    GLint read = 0;
    glBindFramebuffer(GL_FRAMEBUFFER, destination.framebuffer);
    glGetIntegerv(GL_DRAW_BUFFER0, &drawn);
    glGetIntegerv(GL_READ_BUFFER, &read);
    picture.bind({.size = destination.size});
    glBindFramebuffer(GL_READ_FRAMEBUFFER, destination.framebuffer);
    glDisable(GL_SCISSOR_TEST);
    // The read buffer belongs to the game's framebuffer, not to the context, so it is put back here.
    glReadBuffer(drawn);
    const Int2 end = destination.corner + destination.size;
    glBlitFramebuffer(destination.corner.x, destination.corner.y, end.x, end.y, 0, 0, destination.size.x,
                      destination.size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glReadBuffer(read);
    picture.color.bind(0, GL_NEAREST);
    // Games leave anything in a window's alpha, so it is neither read nor written.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
    gl::setAlphaWritten(false);
}

void CommandRunner::upload(const Texture& texture) {
    Slot& slot = slots[texture.slot];
    if (texture.format == Texture::Format::Target || slot.revision == texture.revision)
        return;
    slot.surface.layout = {};
    slot.surface.color.upload({texture.size.x, texture.rowsUsed},
                              texture.format == Texture::Format::Numbers ? gl::rgba32f : gl::rgba8, texture.bytes());
    slot.revision = texture.revision;
}

bool CommandRunner::beginTarget(const Texture& target, const Destination& destination) {
    Slot& slot = slots[target.slot];
    const bool isPrecise = destination.isPrecise && !target.isCoarse;
    const gl::Surface::Layout layout{target.size, static_cast<GLenum>(isPrecise ? gl::preciseFormat : GL_RGBA8)};
    if (slot.revision == target.revision && slot.surface.layout == layout)
        return false;
    slot.surface.bind(layout);
    slot.revision = target.revision;
    canvas.aimAt(slot.surface.framebuffer.get(), Int2(0), target.size);
    canvas.clearTo({});
    return true;
}

void CommandRunner::run(const Destination& destination) {
    canvas.drawCalls = 0;
    canvas.countsOverdraw = destination.countsOverdraw;
    bullets.beginFrame();
    glDisable(GL_DEPTH_TEST);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    std::erase_if(slots, [&](const auto& entry) { return !painter.store.inSlot(entry.first); });
    for (const TexturePtr& texture : drawing.textures)
        upload(*texture);

    int target = -1;
    bool isWanted = true;
    for (const DrawCommand& command : drawing.commands) {
        if (std::exchange(target, command.target) != command.target) {
            isWanted = target == 0 || beginTarget(*painter.store.inSlot(target), destination);
            if (target == 0)
                canvas.aimAt(destination.framebuffer, destination.corner, destination.size);
        }
        if (!isWanted)
            continue;
        const bool readsPicture = command.images[0] == DrawCommand::picture;
        if (readsPicture)
            copyPicture(destination);
        canvas.camera = command.camera;
        canvas.clip = command.clip;
        canvas.bind();
        if (command.clearsTo)
            canvas.clearTo(*command.clearsTo);
        else if (command.bullets)
            bullets.draw(*command.bullets, canvas);
        else
            runShader(command);
        if (readsPicture)
            gl::setAlphaWritten(true);
        // WebGL refuses a draw if even an idle sampler finds a texture of the wrong type, or the target itself.
        if (gl::isWebGl)
            gl::unbindTextures();
    }
    // While a command shares the simulation's bullets, the next tick would have to copy them all.
    drawing.commands.clear();
    canvas.aimAt(destination.framebuffer, destination.corner, destination.size);
}

gl::Program& CommandRunner::programFor(int shader) {
    if (!programs.contains(shader))
        programs.try_emplace(shader, std::to_string(shader), vertexShaderOf(shader), fragmentShaderOf(shader));
    return programs.at(shader);
}

void CommandRunner::runShader(const DrawCommand& command) {
    constexpr std::array samplers{"image0", "image1", "image2", "image3"};
    gl::Program& program = programFor(command.shader).use();
    for (int unit = 0; unit < std::ssize(samplers); ++unit) {
        if (const int slot = command.images[unit]; slot != 0)
            (slot == DrawCommand::picture ? picture : slots.at(slot).surface).color.bind(unit, GL_LINEAR, GL_REPEAT);
        program.set(samplers[unit], unit);
    }
    const int numbersUnit = static_cast<int>(samplers.size());
    if (command.numbers != 0)
        slots.at(command.numbers).surface.color.bind(numbersUnit, GL_NEAREST);
    const Vec2 scale = Vec2(2, -2) / Vec2(canvas.size);
    program.set("numbers", numbersUnit)
        .set("given", command.given)
        .set("toClip", glm::dmat3(scale.x, 0, 0, 0, scale.y, 0, -1, 1, 1))
        .set("tint", glm::dvec4(1));
    gl::setEnabled(GL_BLEND, !command.replaces);
    noAttributes.bind();
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, command.count);
    ++canvas.drawCalls;
}

} // namespace shotglass
