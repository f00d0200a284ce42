#pragma once

#include "core/attachment/socket_effects.h"
#include "core/live/linked.h"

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
    /// Draws a pose of it between what its sockets carry.
    void draw(SpriteDraw sprite, DrawList& list);

    std::optional<int> animationTicks; ///< Unset while it is at rest.
    // Where it is, for its sockets. Until it has a place, they carry nothing.
    std::optional<Vec2> place;
    Vec2 turn{1, 0};
    Vec2 travelled{0}; ///< How far its own coordinates have moved in the game's world.

private:
    /// Once in each tick.
    void followSockets();

    std::shared_ptr<const PresetSlot> slot;
    LoadedPtr madeFrom;
    std::shared_ptr<const Sprite> base;
    std::shared_ptr<const Sprite> edited;
    int playbackTicks = 0;
    int ticks = 0;
    int followedAt = -1;
    SocketEffects sockets;
    Vec2 followedPlace{0};
};

} // namespace shotglass
