#pragma once

#include "core/draw/draw_list.h"
#include "core/flight/collisions.h"

#include <deque>

namespace shotglass {

/// The bursts that are playing. They are cosmetic: nothing reads them but the drawing.
class BurstField {
public:
    /// Past a budget of particles, the oldest bursts make room. Each has a salt of its own, unless one is given.
    void start(const std::shared_ptr<const Burst>& burst, Burst::Placing placing, int tick,
               std::optional<std::uint32_t> salt = {});
    /// Drops those that are over.
    void expire(int tick);
    /// Starts the bursts of the bullets that were fired, hit or ran out in a tick. Call it after step and firing.
    void follow(const BulletField& bullets, const std::vector<BulletStyle>& styles, const std::vector<Impact>& impacts,
                int tick);
    /// For bullets that are fired after `follow`: starts the muzzle flashes of those from an index on.
    void fired(const BulletField& bullets, std::size_t first, const std::vector<BulletStyle>& styles, int tick);
    /// Starts the cancel burst of every bullet, before they are all removed.
    void cancel(const BulletField& bullets, const std::vector<BulletStyle>& styles, int tick);
    /// Starts the cancel bursts of bullets that are already gone. `usual` plays for those that have none.
    void cancelled(const std::vector<Impact>& gone, const std::vector<BulletStyle>& styles, const Ref<Burst>& usual,
                   int tick);
    void startAtBullet(const BulletField& bullets, std::size_t index, const Bullet& bullet,
                       Ref<Burst> BulletBursts::*which, int tick);
    std::size_t size() const { return playing.size(); }
    /// The tick may lie between two.
    void draw(double tick, DrawList& list) const;

private:
    struct Playing {
        std::shared_ptr<const Burst> burst;
        Burst::Placing placing;
        int startedAt;
    };

    void startFor(const Bullet& bullet, const Ref<Burst>& burst, Vec2 at, Vec2 heading, std::uint16_t hue, int tick);

    std::deque<Playing> playing;
    int particles = 0;
    /// The tick of the last start, and how many bursts started in it, which gives each its own salt.
    int lastTick = 0;
    std::uint32_t startedInTick = 0;
};

} // namespace shotglass
