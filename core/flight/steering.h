#pragma once

#include "core/flight/collisions.h"
#include "core/flight/interpreter.h"

namespace shotglass {

/// The runners of bullets with steps or a script. Each sleeps until its next step, while its bullet turns and gains
/// speed along with all others.
class Steering {
public:
    /// `firstBullet` is where the births' shots begin in the field.
    void add(Births::NewRunner born, BulletField& bullets, std::size_t firstBullet);
    /// Runs the runners that wake in this tick. Call it before the bullets move.
    void run(BulletField& bullets, Interpreter& interpreter, const Obstacles& obstacles, int tick);
    /// Each ends when it next wakes.
    void endRunnersWithoutBullet();
    void digest(Digest& into) const;
    std::size_t size() const { return runners.size(); }
    /// Calls `visit` with the index of each bullet that is steered, and its runner.
    void forEach(const BulletField& bullets, const std::function<void(std::size_t, const Runner&)>& visit) const;

private:
    struct Schedule {
        int wakesAt;
        int handle; ///< The handle of its bullet, or -1.
        int expires;
    };

    /// Starts to fetch from memory the runners that wake now, among the next few hundred.
    void fetchThoseDue(std::size_t first, int tick) const;
    /// Both return whether the runner goes on.
    bool runWithBullet(std::size_t index, BulletField& bullets, Interpreter& interpreter, const Obstacles& obstacles,
                       int tick);
    bool runWithoutBullet(std::size_t index, Interpreter& interpreter, int tick);

    std::vector<Schedule> schedules;
    std::vector<Runner> runners;
};

} // namespace shotglass
