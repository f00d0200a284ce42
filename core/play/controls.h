#pragma once
#include "core/arena/rules/world.h"
#include <map>
#include <optional>

namespace shotglass {

/// Every window system's keys are translated into these codes. A key that bears a character has the upper-case one
/// that an American keyboard has in its place. The others are negative, so that no window system's own code is one.
enum KeyCode : int {
    ArrowUp = -100,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    MainMouseButton, ///< Any but the right one.
    RightMouseButton,
    ShiftKey,
};

/// What a key or mouse button does to the ship; nothing if it does not steer.
std::optional<Input::Button> buttonOfKey(int code);

/// A gamepad at one moment. Sticks run from -1 to 1, with y down.
struct Gamepad {
    Vec2 move{0};
    Vec2 aim{0};
    int buttons = 0; ///< A bit for each Input::Button that is held.
};

/// Turns held keys, taps and the cursor into one Input a tick, for any window system.
class Controls {
public:
    /// Presses or releases the button of a key. False if the key has none.
    bool key(int code, bool down);
    /// Two keys can hold one button, so letting go of one leaves the other.
    void press(int code, Input::Button button);
    void release(int code) { held.erase(code); }
    void releaseAll() {
        held.clear();
        padButtons = 0;
    }
    /// Forgets what has been pressed and not yet taken.
    void dropTaps() { tapped = 0; }
    /// Takes in a gamepad's state, once in a frame. Gives whether any stick or button is in use.
    bool follow(const Gamepad& now);
    /// Where the player aims: along the gamepad's right stick from the moment it is pushed until the cursor moves.
    /// With neither, it is up the screen.
    Vec2 aimIn(const World& world, std::optional<Vec2> cursor);
    Input take(Vec2 aim);

    bool invulnerable = false;

private:
    std::map<int, int> held;
    int tapped = 0;
    int padButtons = 0;
    std::optional<Vec2> padAim;
    std::optional<Vec2> lastCursor;
};

} // namespace shotglass
