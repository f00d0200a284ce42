#include "core/arena/rules/input.h"

#include "core/arena/rules/navigation.h"

namespace shotglass {

Vec2 walkDirection(const Arena& arena, int buttons) {
    const auto held = [&](int button) { return (buttons & button) != 0 ? 1 : 0; };
    const Vec2 onScreen(held(Input::Right) - held(Input::Left), held(Input::Down) - held(Input::Up));
    return turned(unitOr(onScreen, Vec2(0)), direction(-arena.angles().yaw));
}

Vec2 playerAfter(const Arena& arena, const std::vector<Box>& walls, Vec2 from, int buttons) {
    const Player& rules = arena.player;
    const double speed = rules.speed * ((buttons & Input::Focus) != 0 ? rules.focus : 1);
    return slide(walls, arena.bounds(), from, walkDirection(arena, buttons) * (speed * tickSeconds),
                 rules.radius + playerWallGap);
}

} // namespace shotglass
