#include "core/play/controls.h"
#include "core/base/limits.h"

namespace shotglass {
namespace {

/// The other buttons act once for each press.
constexpr int lastWhileHeld = Input::Up | Input::Down | Input::Left | Input::Right | Input::Fire | Input::Focus;

} // namespace

std::optional<Input::Button> buttonOfKey(int code) {
    switch (code) {
    case 'W':
    case ArrowUp: return Input::Up;
    case 'S':
    case ArrowDown: return Input::Down;
    case 'A':
    case ArrowLeft: return Input::Left;
    case 'D':
    case ArrowRight: return Input::Right;
    case 'Z':
    case MainMouseButton: return Input::Fire;
    case ShiftKey: return Input::Focus;
    case 'X': return Input::Bomb;
    case ' ':
    case RightMouseButton: return Input::PlaceLens;
    case 'R': return Input::Restart;
    case 'T': return Input::Morph;
    default: return std::nullopt;
    }
}

bool Controls::key(int code, bool down) {
    const std::optional<Input::Button> button = buttonOfKey(code);
    if (!button)
        return false;
    if (down)
        press(code, *button);
    else
        release(code);
    return true;
}

void Controls::press(int code, Input::Button button) {
    tapped |= button;
    if ((button & lastWhileHeld) != 0)
        held[code] = button;
}

bool Controls::follow(const Gamepad& now) {
    constexpr double deadZone = 0.35;
    // The sine of 22.5 degrees, which gives each of the eight directions the same share of the stick.
    constexpr double leastShare = 0.383;
    int buttons = now.buttons;
    const Vec2 way = glm::length(now.move) > deadZone ? glm::normalize(now.move) : Vec2(0);
    buttons |= (way.x > leastShare ? Input::Right : 0) | (way.x < -leastShare ? Input::Left : 0) |
               (way.y > leastShare ? Input::Down : 0) | (way.y < -leastShare ? Input::Up : 0);
    if (glm::length(now.aim) > deadZone) {
        padAim = glm::normalize(now.aim);
        buttons |= Input::Fire;
    }
    tapped |= buttons & ~padButtons;
    padButtons = buttons;
    return buttons != 0;
}

Vec2 Controls::aimIn(const World& world, std::optional<Vec2> cursor) {
    constexpr double reach = 120;
    if (std::exchange(lastCursor, cursor) != cursor && (padButtons & Input::Fire) == 0)
        padAim.reset();
    if (world.arena()->player.fires == Player::Fire::Up)
        return world.player().position + world.player().facing * reach;
    if (cursor && !padAim)
        return *cursor;
    const Vec2 onScreen = padAim.value_or(Vec2(0, -1));
    return world.player().position + glm::normalize(world.arena()->angles().toPlane(onScreen)) * reach;
}

Input Controls::take(Vec2 aim) {
    Input input{tapped | (padButtons & lastWhileHeld),
                glm::round(glm::clamp(aim, -limits::coordinate, limits::coordinate))};
    tapped = 0;
    if (invulnerable)
        input.buttons |= Input::Invulnerable;
    for (const auto& entry : held)
        input.buttons |= entry.second;
    return input;
}

} // namespace shotglass
