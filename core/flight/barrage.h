#pragma once

#include "core/draw/scene.h"
#include "core/flight/laser_field.h"
#include "core/flight/steering.h"

namespace shotglass {

/// Everything that has been fired: bullets, the steps that they follow, and lasers.
class Barrage {
public:
    /// One tick. Steps run, bullets move and hit, what was fired since the last tick appears, and lasers shine.
    std::vector<Impact> step(const Obstacles& obstacles, int tick);
    /// Lets the bullets that were just fired appear now, and so move in this tick's step.
    void deliver();
    /// Lets programs fire into it. If one runs away, all is cleared, and nothing runs until `fault` is reset.
    void interpret(TickContext context, const std::function<void(Interpreter&)>& work);

    /// Removes the hostile bullets and ribbons, and gives where each bullet was.
    std::vector<Impact> cancelHostile(const std::vector<BulletStyle>& styles);

    /// Later bullets still get serial numbers of their own.
    void clear();

    void digest(Digest& into) const;
    void draw(const std::vector<BulletStyle>& styles, int tick, DrawList& list,
              const std::optional<BoostColors>& boosted = {}, double back = 0) const;

    BulletField bullets;
    Steering steering;
    LaserField lasers;
    Births births;
    std::optional<Problem> fault;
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
