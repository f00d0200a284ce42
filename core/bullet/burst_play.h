#pragma once

#include "core/bullet/burst.h"
#include "core/draw/draw_list.h"

#include <span>

namespace shotglass {

/// Where the carrier of a burst has been in its last ticks.
class Way {
public:
    struct Pose {
        glm::vec2 at;
        glm::vec2 heading;
    };

    /// The pose of the next age, from 0 on. At least the last `kept` stay.
    void add(Pose pose, std::size_t kept);
    /// Between two ticks it is between their poses, and outside what is kept it is the nearest.
    Pose at(double age) const;

private:
    std::vector<Pose> poses;
    int firstAge = 0;
};

/// One burst while it plays.
struct BurstPlay {
    const Burst* burst;
    Burst::Placing placing;
    double age = 0; ///< In ticks, and maybe between two.
    bool repeats = false;
    double stoppedAt = 1e300; ///< No particle is born after this age.
    const Way* way = nullptr; ///< If set, it takes the place of the placing's place and heading.
    Vec2 velocity{0};         ///< Without a way: it is seen from something that flies with it at this velocity.
    std::uint32_t muted = 0;  ///< A bit for each layer.
};

/// Draws bursts with their children, and says how many particles that is. Those of one finish make one picture, whose
/// squares start from `corner`.
int drawBursts(std::span<const BurstPlay> plays, DrawList& list, Vec2 corner = Vec2(0));

} // namespace shotglass
