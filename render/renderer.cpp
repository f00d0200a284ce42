#include "render/renderer.h"

#include "core/base/problem.h"
#include "render/command_runner.h"

namespace shotglass {
namespace {

/// Straight alpha that, laid over black, gives the same light.
Color withStraightAlpha(glm::vec4 premultiplied) {
    const glm::vec4 c = glm::clamp(premultiplied, 0.0F, 1.0F);
    const float alpha = std::max({c.r, c.g, c.b, c.a});
    if (!(alpha >= 0.5F / 255))
        return {};
    const glm::ivec4 levels = glm::vec4(glm::vec3(c) / alpha, alpha) * 255.0F + 0.5F;
    return {std::uint8_t(levels.r), std::uint8_t(levels.g), std::uint8_t(levels.b), std::uint8_t(levels.a)};
}

} // namespace

struct Renderer::State {
    CommandRunner runner;
    gl::Surface offscreen;
};

Renderer::Renderer() : state(std::make_unique<State>()) {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, unsigned framebuffer, Int2 corner) {
    state->runner.draw(list, {framebuffer, corner, list.size, false, list.screen.overdraw});
}

Image Renderer::render(const DrawList& list) {
    requireImageSize(list.size.x, list.size.y);
    state->offscreen.bind({.size = list.size, .format = gl::preciseFormat});
    state->runner.draw(list, {state->offscreen.framebuffer.get(), Int2(0), list.size, true, list.screen.overdraw});
    Image image(list.size);
    constexpr int rowsAtOnce = 128;
    std::vector<glm::vec4> rows(static_cast<std::size_t>(image.width) * rowsAtOnce);
    for (int first = 0; first < image.height; first += rowsAtOnce) {
        const int count = std::min(rowsAtOnce, image.height - first);
        glReadPixels(0, first, image.width, count, GL_RGBA, GL_FLOAT, rows.data());
        for (int row = 0; row < count; ++row)
            std::transform(rows.begin() + row * image.width, rows.begin() + (row + 1) * image.width,
                           &image.at(0, image.height - 1 - first - row), withStraightAlpha);
    }
    const GLenum error = glGetError();
    if (error != GL_NO_ERROR)
        throw Error(error == GL_OUT_OF_MEMORY ? "the graphics driver is out of memory"
                                              : "the graphics driver reports error " + std::to_string(error));
    return image;
}

void Renderer::drawOffscreen(const DrawList& list) {
    state->offscreen.bind({.size = list.size, .format = GL_RGBA8});
    draw(list, state->offscreen.framebuffer.get());
    glFinish();
}

Image Renderer::offscreenImage() {
    state->offscreen.bind(state->offscreen.layout);
    Image image(state->offscreen.layout.size);
    // In one call, since each is slow in a browser. It gives the lowest row first.
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < image.height / 2; ++y)
        std::swap_ranges(&image.at(0, y), &image.at(0, y + 1), &image.at(0, image.height - 1 - y));
    return image;
}

int Renderer::drawCalls() const {
    return state->runner.drawCalls();
}

std::string Renderer::deviceName() {
    return gl::deviceName();
}

bool Renderer::isSoftware() {
    return gl::isSoftware();
}

bool Renderer::contextIsSufficient() {
    return gl::contextIsSufficient();
}

} // namespace shotglass
