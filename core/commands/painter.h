#pragma once

#include "core/commands/bullet_textures.h"

namespace shotglass {

/// How a draw list's screen lies on the canvas that its commands are run on.
struct Placement {
    double scale = 1;
    Vec2 offset{0};
    bool isTurned = false; ///< The list's pixels do not lie on those that are shown.
    bool clips = false;    ///< Nothing is drawn outside the list's area.
    /// From the list's pixels to the canvas, whose sides run from 0 to 1. Unset, the list covers just that.
    std::optional<glm::dmat3x2> toPicture = {};
};

/// Turns draw lists into commands. The editor, the players and every engine draw what it gives.
class Painter {
public:
    /// Replaces what `drawing` holds.
    void paint(const DrawList& list, const Placement& placement, Drawing& drawing);
    /// Applies screen effects to the game's own picture, which covers an area of so many pixels.
    void paintPicture(const ScreenEffects& effects, Vec2 size, const Placement& placement, Drawing& drawing);

    TextureStore store;
    SharedBulletTextures bulletTextures;
    /// For a renderer that has a faster way for bullets: those that no wall can hide are handed on as they are.
    bool leavesBullets = false;
};

} // namespace shotglass
