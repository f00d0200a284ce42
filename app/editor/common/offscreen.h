#pragma once
#include "render/renderer.h"
#include <QOffscreenSurface>
#include <QOpenGLContext>

namespace shotglass {

/// Renders images for thumbnails and exports, in a context of its own.
class Offscreen {
public:
    Offscreen() = default;
    Offscreen(const Offscreen&) = delete;
    Offscreen& operator=(const Offscreen&) = delete;
    ~Offscreen();

    Image render(const DrawList& list);

private:
    QOffscreenSurface surface;
    QOpenGLContext context;
    std::optional<Renderer> renderer;
};

} // namespace shotglass
