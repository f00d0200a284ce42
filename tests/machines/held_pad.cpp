// Preloaded, this gives a program a gamepad on which A and left are held. It aborts if that is read inside a paint.
#include "tests/support/virtual_pad.h"
#include <array>
#include <cstdlib>
#include <dlfcn.h>
#include <execinfo.h>
#include <string_view>

namespace {

void refuseInsidePaint(void* /*userData*/) {
    std::array<void*, 64> callers{};
    backtrace(callers.data(), callers.size());
    for (void* caller : callers)
        if (Dl_info found{}; dladdr(caller, &found) != 0 &&
                             std::string_view(found.dli_fname).find("libQt6OpenGL") != std::string_view::npos)
            std::abort();
}

} // namespace

extern "C" int SDL_InitSubSystem(Uint32 flags) {
    static const auto real = reinterpret_cast<decltype(&SDL_InitSubSystem)>(dlsym(RTLD_NEXT, "SDL_InitSubSystem"));
    const int status = real(flags);
    if (flags == SDL_INIT_GAMECONTROLLER) {
        // Never destroyed, since SDL ends first.
        static auto* const pad = new shotglass::test::VirtualPad(refuseInsidePaint);
        pad->hold(SDL_CONTROLLER_BUTTON_A);
        pad->push(SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    }
    return status;
}
