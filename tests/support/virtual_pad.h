#pragma once
#include <SDL.h>

namespace shotglass::test {

/// A gamepad that is plugged into SDL while this lives.
class VirtualPad {
public:
    /// `onRead` is called with `userData` whenever SDL asks the device for its state.
    explicit VirtualPad(void (*onRead)(void*) = nullptr, void* userData = nullptr) {
        const SDL_VirtualJoystickDesc device{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                             .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                             .naxes = SDL_CONTROLLER_AXIS_MAX,
                                             .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                             .userdata = userData,
                                             .Update = onRead};
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&device));
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        const SDL_JoystickID own = SDL_JoystickInstanceID(joystick);
        SDL_JoystickClose(joystick);
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == own)
                SDL_JoystickDetachVirtual(index);
    }

    void hold(SDL_GameControllerButton button, bool down = true) {
        SDL_JoystickSetVirtualButton(joystick, button, down ? SDL_PRESSED : SDL_RELEASED);
    }
    void push(SDL_GameControllerAxis axis, Sint16 amount) { SDL_JoystickSetVirtualAxis(joystick, axis, amount); }

private:
    SDL_Joystick* joystick;
};

} // namespace shotglass::test
