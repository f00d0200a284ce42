#include "player/gamepads.h"

#include <SDL.h>

namespace shotglass {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, Input::Button>, 10> padButtons{
    {{SDL_CONTROLLER_BUTTON_DPAD_UP, Input::Up},
     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Input::Down},
     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Input::Left},
     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Input::Right},
     {SDL_CONTROLLER_BUTTON_A, Input::Fire},
     {SDL_CONTROLLER_BUTTON_B, Input::Bomb},
     {SDL_CONTROLLER_BUTTON_X, Input::PlaceLens},
     {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Input::Focus},
     {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Input::Focus},
     {SDL_CONTROLLER_BUTTON_START, Input::Restart}}};

Vec2 stickOf(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    const Vec2 steps(SDL_GameControllerGetAxis(pad, across), SDL_GameControllerGetAxis(pad, down));
    return glm::max(steps / double{SDL_JOYSTICK_AXIS_MAX}, -1.0);
}

} // namespace

Gamepads::Gamepads() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    // Buttons go by their place, as in a browser, though Nintendo's bear other letters.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    // Nothing would take these out of SDL's queue.
    SDL_JoystickEventState(SDL_IGNORE);
    SDL_GameControllerEventState(SDL_IGNORE);
}

Gamepads::~Gamepads() {
    for (const int device : known)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(device));
    if (started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::followPlugging() {
    std::vector<int> present;
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        present.push_back(SDL_JoystickGetDeviceInstanceID(index));
        if (std::ranges::count(known, present.back()) == 0 && SDL_IsGameController(index) == SDL_TRUE)
            SDL_GameControllerOpen(index);
    }
    for (const int device : known)
        if (std::ranges::count(present, device) == 0)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(device));
    known = std::move(present);
}

Gamepad Gamepads::read() {
    SDL_GameControllerUpdate();
    followPlugging();
    Gamepad all;
    for (const int device : known) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(device);
        if (!pad)
            continue;
        all.move += stickOf(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        all.aim += stickOf(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
        for (const auto& [button, meaning] : padButtons)
            all.buttons |= SDL_GameControllerGetButton(pad, button) == SDL_PRESSED ? meaning : 0;
    }
    return all;
}

} // namespace shotglass
