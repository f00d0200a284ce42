#pragma once

#include "core/bullet/burst_play.h"
#include "core/fields/attachment.h"

namespace shotglass {

/// Attachments in the picture of a carrier that stays in its place, as a function of the tick.
class Showcase {
public:
    /// `speed` is that of the carrier along the placing's heading, as if the picture flew with it.
    void add(const Attachment& attachment, const Burst::Placing& placing, double speed);
    void draw(int tick, DrawList& list) const;
    /// The length of a loop that also holds the carrier's own, which is 0 if it has none.
    int loopWith(int ownTicks) const;
    /// Half the size of a box that holds both the carrier's and these. Whole pixels are added, to keep its grid.
    Vec2 around(Vec2 ownHalf) const { return ownHalf + glm::ceil(glm::max(reach - ownHalf, 0.0)); }

    int ticksToFill = 0;

private:
    struct ShownTrail {
        std::shared_ptr<const Trail> trail;
        Burst::Placing placing;
        double speed;
    };

    std::vector<std::shared_ptr<const Burst>> bursts;
    std::vector<BurstPlay> plays;
    std::vector<ShownTrail> trails;
    std::vector<int> periods;
    Vec2 reach{0};
};

} // namespace shotglass
