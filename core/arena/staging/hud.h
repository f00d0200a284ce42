#pragma once

#include "core/arena/staging/stage.h"

namespace shotglass {

/// How the display suits the device that it is played on.
struct HudOptions {
    enum class Device { Keyboard, Touch, Gamepad };

    Device device = Device::Keyboard;
    std::string moreKeys; ///< Lines for the host's own keys, each after a line break.
    double leastUnit = 0; ///< Of the lettering, in the target's pixels, which on a phone are too small to read.
};

/// What the display says besides the state of the game.
struct HudWords {
    std::string keys;
    std::string restart; ///< What is pressed to play again.
    std::string notice;
};

/// Writes on the screen.
struct HudPen {
    /// `anchor` is the point of the text, from (0, 0) to (1, 1), that goes to `at`.
    std::function<void(const std::string& text, Vec2 at, Vec2 anchor, double cell, Color color)> write;
    std::function<void(const Box& box, Color color)> fill;
    Box area;
    double pixel; ///< Of the screen, also of a low-resolution one.
    double unit;  ///< Of the lettering: a whole number of those.
};

/// Health, score, the outcome and the controls, in the pixel font.
class Hud {
public:
    /// `notice` is a line from the host, such as "paused".
    void draw(const World& world, const Stage& stage, const std::string& notice, const HudOptions& options,
              DrawList& list);

private:
    // A text that stays the same keeps its mesh, which lets the renderer keep its picture.
    std::map<std::string, std::shared_ptr<const SpriteMesh>> texts;
    std::shared_ptr<const Font> textsFont;
    std::map<std::uint32_t, ImagePtr> swatches;
};

void drawArcadeHud(HudPen& pen, const World& world, const HudWords& words);

} // namespace shotglass
