#pragma once

#include "core/bullet/burst_play.h"
#include "core/fields/attachment.h"
#include "core/trail/wake.h"

namespace shotglass {

/// An attachment while something carries it, and until what it has left behind is gone. It is moved once in each tick.
class Carried {
public:
    /// `scroll` is the ground's velocity, which a trail lies on.
    Carried(Attachment carried, const Burst::Placing& start, int tick, Vec2 scroll = Vec2(0));

    void moveTo(Vec2 at, Vec2 heading, int tick);
    /// A tick with no carrier. It cannot be moved after that.
    void fade(int tick);
    bool isReleased() const { return releasedAt.has_value(); }
    bool isOver(int tick) const;
    /// Takes the edited form of what it carries, if that is of the same sort.
    bool adopt(const Attachment& edited, const Burst::Placing& placed);

private:
    friend class CarriedBatch;

    Attachment attachment;
    Burst::Placing placing;
    int startedAt;
    int movedAt;
    std::optional<int> releasedAt;
    int lifeTicks = 0;
    Way way;
    std::optional<Wake> wake;
};

/// Draws any number of them in few items.
class CarriedBatch {
public:
    /// The tick may lie between two.
    CarriedBatch(double shownTick, DrawList& drawn) : tick(shownTick), list(drawn) {}

    /// It must stay where it is until `finish`.
    void add(const Carried& carried);
    /// The squares of the bursts' finishes start from `corner`.
    void finish(Vec2 corner = Vec2(0));

private:
    double tick;
    DrawList& list;
    std::vector<BurstPlay> plays;
    std::vector<RibbonDraw> ribbons;
};

} // namespace shotglass
