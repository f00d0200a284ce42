#include "render/renderer.h"

#include "core/base/problem.h"
#include "render/arena/scenery_pass.h"
#include "render/bullet/bullet_pass.h"
#include "render/image/image_pass.h"
#include "render/laser/laser_pass.h"
#include "render/shield/shield_pass.h"
#include "render/sprite/sprite_pass.h"
#include "render/stroke/stroke_pass.h"
#include "render/trail/trail_pass.h"

namespace shotglass {
namespace {

using AllPasses =
    PassList<BulletPass, ImagePass, LaserPass, SceneryPass, ShieldPass, SpritePass, StrokePass, TrailPass>;

void clearTo(Color color) {
    const glm::vec4 unit = color.unit();
    glClearColor(unit.r * unit.a, unit.g * unit.a, unit.b * unit.a, unit.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool needsDepth(const DrawList& list) {
    return std::any_of(list.entries.begin(), list.entries.end(),
                       [](const auto& entry) { return !entry.camera.isFlat(); });
}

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
    void bindTarget(GLuint framebuffer, Int2 corner, Int2 size) {
        canvas.framebuffer = framebuffer;
        canvas.corner = corner;
        canvas.size = size;
        canvas.camera = {};
        canvas.clip.reset();
        canvas.bind();
    }

    /// Draws the part of the list that lies in `area` over the whole canvas.
    void drawEntries(const DrawList& list, const Box& area) {
        const double scale = canvas.size.x / area.size().x;
        const auto toCanvas = [&](Vec2 pixel) { return (pixel - area.low) * scale; };
        if (needsDepth(list)) {
            glDepthMask(GL_TRUE);
            glClear(GL_DEPTH_BUFFER_BIT);
        }
        for (const DrawList::Entry& entry : list.entries) {
            if (list.screen.overdraw && !std::holds_alternative<DrawList::Shared<BulletDraw>>(entry.item))
                continue;
            canvas.camera = entry.camera;
            canvas.camera.origin = toCanvas(entry.camera.origin);
            canvas.camera.zoom *= scale;
            canvas.clip.reset();
            if (entry.clip)
                canvas.clip = Box{toCanvas(entry.clip->low), toCanvas(entry.clip->high)};
            canvas.bind();
            std::visit([this](const auto& item) { passes.draw(*item, canvas); }, entry.item);
            // WebGL refuses a draw if even an idle sampler finds a texture of the wrong type.
            if (gl::isWebGl)
                gl::unbindTextures();
        }
    }

    void drawDirectly(const DrawList& list, GLuint framebuffer, Int2 corner) {
        bindTarget(framebuffer, corner, list.size);
        if (list.background)
            clearTo(*list.background);
        drawEntries(list, list.screen.area(list.size));
    }

    /// Draws into `scene` first, and from there to the target.
    void drawWithScreenEffects(const DrawList& list, GLuint framebuffer, Int2 corner) {
        const ScreenEffects& effects = list.screen;
        const Box area = effects.area(list.size);
        Int2 resolution = effects.resolution.x > 0 ? effects.resolution : list.size;
        while (!gl::fits(resolution))
            resolution = (resolution + 1) / 2;
        scene.bind({.size = resolution, .format = canvas.surfaceFormat(), .depth = needsDepth(list)});
        bindTarget(scene.framebuffer.get(), Int2(0), resolution);
        clearTo(effects.overdraw ? black : list.background.value_or(Color{}));
        drawEntries(list, area);

        bindTarget(framebuffer, corner, list.size);
        if (list.background) {
            const bool hasBorder = area != list.area();
            if (hasBorder)
                clearTo(black.faded(list.background->a / 255.0));
            glDisable(GL_BLEND);
        }
        scene.color.bind(0, GL_NEAREST);
        canvas.use(screen)
            .set("area", area)
            .set("split", effects.split)
            .set("overdraw", effects.overdraw)
            .set("wobble", Vec2(effects.wobble) / area.size())
            .set("phase", effects.wobblePhase);
        canvas.bindPalette(1, effects.palette, screen);
        canvas.drawQuad();
    }

    void drawList(const DrawList& list, GLuint framebuffer, Int2 corner) {
        canvas.drawCalls = 0;
        canvas.countsOverdraw = list.screen.overdraw;
        glDepthFunc(GL_LEQUAL);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        for (Pass* pass : passes.all())
            pass->beginFrame();
        if (list.screen.any())
            drawWithScreenEffects(list, framebuffer, corner);
        else
            drawDirectly(list, framebuffer, corner);
        for (Pass* pass : passes.all())
            pass->endFrame();
    }

    Canvas canvas;
    AllPasses passes;
    gl::Program screen{"screen"};
    gl::Surface scene;
    gl::Surface offscreen;
};

Renderer::Renderer() : state(std::make_unique<State>()) {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, unsigned framebuffer, Int2 corner) {
    state->canvas.precise = false;
    state->drawList(list, framebuffer, corner);
}

Image Renderer::render(const DrawList& list) {
    requireImageSize(list.size.x, list.size.y);
    state->offscreen.bind({.size = list.size, .format = GL_RGBA16F, .depth = needsDepth(list)});
    state->canvas.precise = true;
    state->drawList(list, state->offscreen.framebuffer.get(), Int2(0));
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
    state->offscreen.bind({.size = list.size, .format = GL_RGBA8, .depth = needsDepth(list)});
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
    return state->canvas.drawCalls;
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
