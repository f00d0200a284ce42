#pragma once

#include "core/arena/staging/stage.h"

namespace shotglass {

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
    /// `notice` is a line from the host, such as "paused", and `moreKeys` are lines for the host's own keys.
    void draw(const World& world, const Stage& stage, const std::string& notice, const std::string& moreKeys,
              DrawList& list);

private:
    // A text that stays the same keeps its mesh, which lets the renderer keep its picture.
    std::map<std::string, std::shared_ptr<const SpriteMesh>> texts;
    std::shared_ptr<const Font> textsFont;
    std::map<std::uint32_t, ImagePtr> swatches;
};

void drawArcadeHud(HudPen& pen, const World& world, const std::string& keys, const std::string& notice);

} // namespace shotglass
