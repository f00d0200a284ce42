#pragma once

#include "core/live/linked.h"
#include "core/sprite/sprite.h"

namespace shotglass {

/// A sprite or a text in a game. What does not fit its preset throws std::invalid_argument, and changes nothing.
class LiveSprite {
public:
    /// From a sprite's slot, or from a font's.
    explicit LiveSprite(std::shared_ptr<const PresetSlot> spriteOrFont);

    /// With what the game has changed.
    const Sprite& own();
    /// As it was exported.
    const Sprite& original();
    /// Other sprites share the preset, so a change goes to a copy.
    void edit(const std::function<void(Sprite&)>& change);
    void setText(const std::string& text, Color color);
    void playTag(const std::string& tag);
    /// Starts the preset's own animation, with the fields that an object names changed.
    void animate(const Value& changes);
    void restartAnimation() { animationTicks = 0; }
    bool isAnimating();
    void step();
    SpriteDraw::Pose pose(double back = 0);

    std::optional<int> animationTicks; ///< Unset while it is at rest.

private:
    std::shared_ptr<const PresetSlot> slot;
    LoadedPtr madeFrom;
    std::shared_ptr<const Sprite> base;
    std::shared_ptr<const Sprite> edited;
    int playbackTicks = 0;
};

} // namespace shotglass
