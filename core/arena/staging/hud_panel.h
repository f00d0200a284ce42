#pragma once

#include "core/arena/rules/world.h"

namespace shotglass {

/// What the display says besides the state of the game.
struct HudWords {
    std::string keys;
    std::string restart; ///< What is pressed to play again.
    std::string notice;
};

/// Writes on the screen.
struct HudPen {
    /// `anchor` is the point of the text, from (0, 0) to (1, 1), that goes to `at`.
    std::function<void(const std::string& text, Vec2 at, Vec2 anchor, Color color)> write;
    std::function<void(const Box& box, Color color)> fill;
    Box area;
    double unit; ///< The size of a pixel of the lettering.
};

/// Lays the display out in whole units of the pen.
void drawHudPanel(HudPen& pen, const World& world, const HudWords& words);

} // namespace shotglass
