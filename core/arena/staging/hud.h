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

/// Health, score, the outcome and the controls, in the pixel font.
class Hud {
public:
    /// `notice` is a line from the host, such as "paused".
    void draw(const World& world, const Figures& figures, const std::string& notice, const HudOptions& options,
              DrawList& list);

private:
    // A text that stays the same keeps its mesh, which lets the renderer keep its picture.
    std::map<std::string, std::shared_ptr<const SpriteMesh>> texts;
    std::shared_ptr<const Font> textsFont;
    std::map<std::uint32_t, ImagePtr> swatches;
};

} // namespace shotglass
