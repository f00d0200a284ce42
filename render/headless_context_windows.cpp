#include "render/headless_context.h"

#include "core/base/problem.h"

#include <windows.h>

#include <array>

namespace shotglass {
namespace {

/// Gives the context, which is then current, or none.
HGLRC startContext(HDC device) {
    const PIXELFORMATDESCRIPTOR wanted{
        .nSize = sizeof wanted, .nVersion = 1, .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, .cColorBits = 32};
    if (!SetPixelFormat(device, ChoosePixelFormat(device, &wanted), &wanted))
        return nullptr;
    // Only an old-style context can be asked for the function that makes a modern one.
    const HGLRC oldStyle = wglCreateContext(device);
    wglMakeCurrent(device, oldStyle);
    using Create = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
    const auto create =
        reinterpret_cast<Create>(reinterpret_cast<void*>(wglGetProcAddress("wglCreateContextAttribsARB")));
    constexpr int majorVersion = 0x2091;
    constexpr int minorVersion = 0x2092;
    constexpr int profileMask = 0x9126;
    constexpr int coreProfile = 1;
    constexpr std::array attributes{majorVersion, 3, minorVersion, 3, profileMask, coreProfile, 0};
    const HGLRC context = create ? create(device, nullptr, attributes.data()) : nullptr;
    wglMakeCurrent(device, context);
    wglDeleteContext(oldStyle);
    return context;
}

} // namespace

// A context needs a window here, but that is never shown. It is no top-level window, since this thread does not
// answer messages, and programs that send one to all windows would wait for it.
HeadlessContext::HeadlessContext()
    : display(CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr)) {
    const auto window = static_cast<HWND>(display);
    context = startContext(GetDC(window));
    if (!context) {
        DestroyWindow(window);
        throw Error("drawing needs OpenGL 3.3, and none was found; install the graphics card's own driver");
    }
    SetParent(window, HWND_MESSAGE);
}

HeadlessContext::~HeadlessContext() {
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(static_cast<HGLRC>(context));
    DestroyWindow(static_cast<HWND>(display));
}

} // namespace shotglass
