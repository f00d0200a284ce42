#include "render/headless_context.h"

#include "core/base/problem.h"

#include <epoxy/egl.h>

#include <array>

namespace shotglass {

HeadlessContext::HeadlessContext() {
    constexpr EGLenum surfacelessPlatform = 0x31DD;
    constexpr std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
        display = eglGetPlatformDisplayEXT(surfacelessPlatform, nullptr, nullptr);
    if (display && eglInitialize(display, nullptr, nullptr) && eglBindAPI(EGL_OPENGL_API))
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
    if (!context || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
        throw Error("drawing needs OpenGL 3.3 through EGL, and none was found; install a graphics driver or Mesa "
                    "(libegl1, libgl1-mesa-dri)");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

} // namespace shotglass
