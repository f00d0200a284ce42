#include "render/headless_context.h"

#include "core/base/problem.h"

#include <epoxy/egl.h>

#include <array>
#include <vector>

namespace shotglass {
namespace {

bool eglOffers(const char* extension) {
    return epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, extension);
}

EGLDisplay surfacelessDisplay() {
    constexpr EGLenum surfacelessPlatform = 0x31DD;
    if (!eglOffers("EGL_MESA_platform_surfaceless"))
        return EGL_NO_DISPLAY;
    return eglGetPlatformDisplayEXT(surfacelessPlatform, nullptr, nullptr);
}

std::vector<EGLDeviceEXT> eglDevices() {
    EGLint count = 0;
    if (!eglOffers("EGL_EXT_platform_device") || !eglQueryDevicesEXT(0, nullptr, &count))
        return {};
    std::vector<EGLDeviceEXT> devices(count);
    if (!eglQueryDevicesEXT(count, devices.data(), &count))
        return {};
    devices.resize(count);
    return devices;
}

/// Nothing is drawn to a surface, but older drivers make no context without a configuration.
EGLConfig anyConfiguration(EGLDisplay display) {
    constexpr std::array<EGLint, 5> wanted{EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                           EGL_NONE};
    EGLConfig configuration = EGL_NO_CONFIG_KHR;
    EGLint count = 0;
    eglChooseConfig(display, wanted.data(), &configuration, 1, &count);
    return count > 0 ? configuration : EGL_NO_CONFIG_KHR;
}

/// Gives the context, which is then current, or none.
EGLContext startContext(EGLDisplay display) {
    constexpr std::array<EGLint, 7> attributes{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    if (!display || !eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        return EGL_NO_CONTEXT;
    EGLContext context = eglCreateContext(display, anyConfiguration(display), EGL_NO_CONTEXT, attributes.data());
    if (context && !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglDestroyContext(display, context);
        return EGL_NO_CONTEXT;
    }
    return context;
}

} // namespace

HeadlessContext::HeadlessContext() : display(surfacelessDisplay()), context(startContext(display)) {
    if (context)
        return;
    // NVIDIA's older drivers have no surfaceless platform.
    for (EGLDeviceEXT device : eglDevices()) {
        display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        context = startContext(display);
        if (context)
            return;
    }
    throw Error("drawing needs OpenGL 3.3 through EGL, and none was found; install a graphics driver or Mesa "
                "(libegl1, libgl1-mesa-dri)");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

} // namespace shotglass
