#include "app/project/opengl.h"
#include <QCoreApplication>
#include <QOpenGLContext>

namespace shotglass {

void requestOpenGl33() {
    // Without it, each dock that floats loses its context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    // Left to choose, Qt 6.8 and later take OpenGL ES from NVIDIA's EGL, and so on Wayland.
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

bool hasOpenGl33() {
    const QOpenGLContext* shared = QOpenGLContext::globalShareContext();
    return shared && shared->isValid() && !shared->isOpenGLES() && shared->format().version() >= std::pair(3, 3);
}

} // namespace shotglass
