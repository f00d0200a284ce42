#pragma once

#include "core/draw/draw_list.h"
#include "core/live/linked.h"
#include "core/trail/wake.h"

namespace shotglass {

/// A trail in a game. Its time is in ticks, which need not be whole.
class LiveTrail {
public:
    explicit LiveTrail(Linked<Trail> trail) : preset(std::move(trail)) {}

    /// Puts the emitter somewhere, leaving nothing on the way.
    void jump(Vec2 to);
    void move(Vec2 to, double ticks);
    /// A tick with no emitter.
    void fade();
    /// Gives whether it has come to the end.
    bool followPath(double ticks);

    /// Of the emitter, once it has started.
    std::optional<Vec2> place() const { return wake ? std::optional(wake->at) : std::nullopt; }
    void draw(DrawList& list) const;
    void drawClouds(DrawList& list) const;

    Linked<Trail> preset;
    std::optional<Vec2> ownScroll; ///< In place of the preset's.

private:
    Vec2 scroll() const { return ownScroll.value_or(preset->scroll); }
    double seconds() const { return age / ticksPerSecond; }

    std::optional<Wake> wake;
    double age = 0;
};

} // namespace shotglass
