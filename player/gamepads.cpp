#include "player/gamepads.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shotglass {

Gamepad readGamepads() {
    constexpr std::array<std::pair<int, Input::Button>, 10> buttons{{{GLFW_GAMEPAD_BUTTON_DPAD_UP, Input::Up},
                                                                     {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, Input::Down},
                                                                     {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, Input::Left},
                                                                     {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, Input::Right},
                                                                     {GLFW_GAMEPAD_BUTTON_A, Input::Fire},
                                                                     {GLFW_GAMEPAD_BUTTON_B, Input::Bomb},
                                                                     {GLFW_GAMEPAD_BUTTON_X, Input::PlaceLens},
                                                                     {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Input::Focus},
                                                                     {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, Input::Focus},
                                                                     {GLFW_GAMEPAD_BUTTON_START, Input::Restart}}};
    Gamepad all;
    for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
        GLFWgamepadstate state{};
        if (!glfwGetGamepadState(joystick, &state))
            continue;
        all.move += Vec2(state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
        all.aim += Vec2(state.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], state.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]);
        for (const auto& [index, button] : buttons)
            all.buttons |= state.buttons[index] == GLFW_PRESS ? button : 0;
    }
    return all;
}

Gamepad pollGamepads() {
    static const bool started = glfwInit() == GLFW_TRUE;
    if (!started)
        return {};
    // That is how it hears of one that is plugged in later.
    glfwPollEvents();
    return readGamepads();
}

} // namespace shotglass
