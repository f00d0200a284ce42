#pragma once

#include "core/draw/scene.h"
#include "core/flight/laser_field.h"
#include "core/flight/steering.h"

namespace shotglass {

/// Everything that has been fired: bullets, the steps that they follow, and lasers.
class Barrage {
public:
    /// Simulates one tick: bullets run their steps, move and hit; new shots appear; and lasers shine.
    std::vector<Impact> step(const Obstacles& obstacles, int tick);
    /// Turns the shots in `births` into bullets now, so that the next `step` moves them.
    void deliver();
    /// Gives `work` an interpreter that fires into `births`. A runaway program clears the barrage, and sets `fault`.
    void interpret(TickContext context, const std::function<void(Interpreter&)>& work);

    /// Removes the hostile bullets and ribbons, and gives where each bullet was.
    std::vector<Impact> cancelHostile(const std::vector<BulletStyle>& styles);

    /// Removes everything. Serial numbers are not used again.
    void clear();

    void digest(Digest& into) const;
    void draw(const std::vector<BulletStyle>& styles, int tick, DrawList& list,
              const std::optional<BoostColors>& boosted = {}, double back = 0) const;

    BulletField bullets;
    Steering steering;
    LaserField lasers;
    Births births;
    std::optional<Problem> fault; ///< While it is set, no program runs.
    std::size_t instructionsRun = 0;
    /// If set, each step leaves its bullets' sweeps here. They take no account of lenses.
    std::optional<std::vector<Sweep>> sweeps;

private:
    void stopFor(const Error& error);
};

/// Why a scene's patterns have stopped, if they have.
std::optional<Problem> faultOf(const Scene& scene);
void requireNoFault(const Scene& scene);

} // namespace shotglass
