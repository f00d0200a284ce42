#pragma once

#include "core/bullet/bullet_life.h"
#include "core/bullet/burst.h"
#include "core/fields/attachment.h"

namespace shotglass {

/// The bursts that a bullet sets off.
struct BulletBursts {
    Ref<Burst> muzzle;
    Ref<Burst> impact;
    Ref<Burst> cancel;
    double scale = 1;

    static const Fields& fields();
    bool any() const { return muzzle || impact || cancel; }
};

struct Bullet : BulletArt {
    static constexpr const char* kind = "bullet";
    enum class Side { Player, Enemy };
    /// The readability warnings.
    enum class Concern { PaleCentre, LikePlayer, LookAlike, Vanishes };

    double spin = 0;
    BulletLife life;
    BulletBursts bursts;
    Attachment trail;
    double trailOffset = 0;
    Finish finish;
    Side side = Side::Enemy;
    double damage = 1;
    double hitRadius = 4;
    Vec2 pivot{0};
    bool turns = true;
    std::vector<Concern> accept;

    static const Fields& fields();
    Burdens<Bullet> burdens() const;

    /// Whether its picture depends on its age or its speed.
    bool isAnimated() const { return spin != 0 || !life.isStill() || isPlaying(); }
    /// The ticks until every repeating animation is back at its start, or as near as ten seconds allow. 0 if none.
    int loopTicks() const;
    /// The age, in ticks, at which a still picture shows it.
    int posterTick() const;
    /// The scale and hue of its bursts, placed at the origin and heading right.
    Burst::Placing burstPlacing() const { return {.scale = bursts.scale, .hue = hue + reel()->hue}; }
    /// A box around the bullet at every age, drawn upright with its middle at 0.
    Box uprightBounds() const;
};

} // namespace shotglass
