#pragma once

#include "core/arena/staging/figures.h"
#include "core/live/live_bullets.h"

namespace shotglass {

/// An arena's foes and items, around a game's own player.
class LiveFight {
public:
    /// It fires into `flying`, which must outlive it.
    LiveFight(Linked<Arena> arena, const Start& start, LiveBullets& flying);

    /// Plays a tick that has been begun by raising the bullets' `tick`. Their bodies and walls are the owner's to set.
    StepEvents step(Vec2 player);
    /// Throws if there is no such foe.
    StepEvents damage(int foe, double amount);
    /// Takes a reloaded arena.
    void followEdits();

    void drawGround(DrawList& list, double back);
    void draw(DrawList& list, double back);

    Linked<Arena> preset;
    Encounter encounter;
    std::optional<Vec2> firesAlong; ///< If it is set, the player's guns fire that way in the next step.
    StepEvents opening;             ///< What happened in the first tick.

private:
    Encounter::Bullets firedInto();
    void takeArena();
    void keep(const StepEvents& happened);

    LiveBullets& bullets;
    Arms arms;
    Figures figures;
    std::shared_ptr<const MeshDraw::Mesh> walls;
    std::vector<Event> unshown; ///< The figures follow them after the next step.
};

} // namespace shotglass
