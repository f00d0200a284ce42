#pragma once

#include "core/live/live_bullets.h"
#include "core/pattern/emitter.h"

// What fires into a game's bullets for longer than a tick.
namespace shotglass {

struct LivePattern {
    /// Fires what is due at the bullets' present tick.
    void fire(LiveBullets& bullets) {
        muzzle.firstStyle = bullets.firstStyleOf(preset.slot());
        emitter.fire(*preset, age++, muzzle, bullets.barrage, bullets.tick);
    }

    Linked<Pattern> preset;
    Muzzle muzzle = {};
    int age = 0;
    Emitter emitter = {};
};

struct LiveLaser {
    /// A straight one warns, burns for so long, and fades. A curved one flies that long.
    void start(double seconds) {
        age = 0;
        ticks = preset->warningTicks() + toTicks(seconds) + Laser::fadeTicks;
    }
    void stop() { ticks = std::min(ticks, age + Laser::fadeTicks); }
    bool isFiring() const { return age < ticks; }
    /// Fires `shot` so that it appears at a tick. Its style and its times are filled in.
    void fire(LiveBullets& bullets, BulletField::Shot shot, int tick) {
        if (!isFiring())
            return;
        shot.born = tick - age;
        shot.expires = static_cast<int>(std::min<std::int64_t>(std::int64_t{shot.born} + ticks, INT_MAX));
        shot.style = bullets.firstStyleOf(preset.slot());
        if (hostile)
            shot.style = bullets.onSide(shot.style, *hostile);
        const bool isBeam = preset->isStraight();
        (isBeam ? bullets.barrage.births.beams : bullets.barrage.births.shots).push_back(shot);
        age = isBeam ? age + 1 : ticks;
    }

    Linked<Laser> preset;
    std::optional<bool> hostile = {}; ///< In place of its preset's side.
    int age = 0;
    int ticks = 0; ///< From its firing until it is gone.
};

} // namespace shotglass
