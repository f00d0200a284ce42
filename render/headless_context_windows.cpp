#include "render/headless_context.h"

#include "core/base/problem.h"

#include <windows.h>

#include <array>
#include <future>
#include <memory>
#include <thread>

namespace shotglass {
namespace {

/// A context needs a window here. That has a thread of its own, since Windows and other programs wait for a window to
/// answer its messages, and the thread that draws never would.
class HiddenWindow {
public:
    HiddenWindow() {
        std::promise<HWND> made;
        std::future<HWND> ready = made.get_future();
        answering = std::thread([made = std::move(made)]() mutable {
            const HWND own = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
            made.set_value(own);
            for (MSG message; own && GetMessageW(&message, nullptr, 0, 0) > 0;)
                DispatchMessageW(&message);
            DestroyWindow(own);
        });
        handle = ready.get();
    }
    HiddenWindow(const HiddenWindow&) = delete;
    HiddenWindow& operator=(const HiddenWindow&) = delete;
    ~HiddenWindow() {
        PostThreadMessageW(GetWindowThreadProcessId(handle, nullptr), WM_QUIT, 0, 0);
        answering.join();
    }

    HWND handle = nullptr;

private:
    std::thread answering;
};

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

HeadlessContext::HeadlessContext() {
    auto window = std::make_unique<HiddenWindow>();
    context = window->handle ? startContext(GetDC(window->handle)) : nullptr;
    if (!context)
        throw Error("drawing needs OpenGL 3.3, and none was found; install the graphics card's own driver");
    display = window.release();
}

HeadlessContext::~HeadlessContext() {
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(static_cast<HGLRC>(context));
    delete static_cast<HiddenWindow*>(display);
}

} // namespace shotglass
