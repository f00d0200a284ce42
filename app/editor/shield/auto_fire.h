#pragma once
#include "core/draw/draw_list.h"
#include "core/pattern/emitter.h"
#include "core/shield/shield.h"

namespace shotglass {

/// Trial fire at a shield. Its hits depend on the tick alone, so they can be scrubbed.
class AutoFire {
public:
    enum class Mode { Off, Single, Beam, Rain, Pattern };

    AutoFire(std::shared_ptr<const Shield> target, Mode chosen, double hitsPerSecond, Ref<Pattern> fired);

    std::vector<ShieldHit> hitsAt(int tick);
    /// What is on its way at a tick.
    void draw(int tick, DrawList& list);

private:
    Vec2 onRim(double degrees) const { return direction(degrees) * shield->stretch * shield->radius; }
    void runPatternTo(int tick);

    std::shared_ptr<const Shield> shield;
    Mode mode;
    double rate;
    Ref<Pattern> pattern;
    Obstacles obstacles;
    Barrage barrage;
    Emitter emitter;
    std::vector<Impact> impacts;
    int patternTick = -1;
};

} // namespace shotglass
