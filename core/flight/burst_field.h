#pragma once

#include "core/flight/bullet_trails.h"

#include <deque>

namespace shotglass {

/// The bursts that are playing, and the trails of bullets. They are cosmetic: nothing reads them but the drawing.
class BurstField {
public:
    /// Plays one cycle, with a salt of its own. Past a budget of particles, the oldest bursts make room.
    void start(const std::shared_ptr<const Burst>& burst, const Burst::Placing& placing, int tick);
    /// For a game's own call. These have a budget of their own, and one that loops plays until `stopLoops`.
    void setOff(const std::shared_ptr<const Burst>& burst, Burst::Placing placing, int tick,
                std::optional<std::uint32_t> salt = {});
    /// They throw no more, and their particles live out their lives.
    void stopLoops(int tick);
    /// The loops of one burst go on as its edited form, or stop if that is no loop.
    void adopt(const Burst& earlier, const std::shared_ptr<const Burst>& edited, int tick);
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
    std::size_t size() const { return ofPlay.playing.size() + ofGame.playing.size(); }
    /// The tick may lie between two.
    void draw(double tick, DrawList& list) const;

    BulletTrails trails; ///< The owner draws them, under the bullets.

private:
    struct Playing {
        bool isEndless() const { return endsAt == INT_MAX; }
        void stop(int tick);

        std::shared_ptr<const Burst> burst;
        Burst::Placing placing;
        int startedAt;
        int endsAt;
        double particles;
        bool repeats = false;
        int stoppedAt = INT_MAX;
    };
    struct Queue {
        void add(Playing next, double mostParticles);

        std::deque<Playing> playing;
        double particles = 0;
    };

    std::uint32_t nextSalt(int tick);
    void startFor(const Bullet& bullet, const Ref<Burst>& burst, Vec2 at, Vec2 heading, std::uint16_t hue, int tick);

    Queue ofPlay;
    Queue ofGame;
    /// The tick of the last start, and how many bursts started in it, which gives each its own salt.
    int lastTick = 0;
    std::uint32_t startedInTick = 0;
};

} // namespace shotglass
