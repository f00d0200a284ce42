#include "core/attachment/carried.h"

namespace shotglass {

Carried::Carried(Attachment carried, const Burst::Placing& start, int tick, Vec2 scroll)
    : attachment(std::move(carried)), startedAt(tick), movedAt(tick) {
    adopt(attachment, start);
    if (attachment.trail)
        wake.emplace(start.at, toSeconds(tick), scroll);
    else
        way.add({start.at, start.heading}, 1);
}

bool Carried::adopt(const Attachment& edited, const Burst::Placing& placed) {
    if (!edited || !edited.trail != !attachment.trail)
        return false;
    attachment = edited;
    placing = placed;
    // A frame of a finish may be held for a second.
    const double fps = attachment.trail ? attachment.trail->finish.fps : attachment.burst->finish.fps;
    lifeTicks =
        (attachment.trail ? toTicks(attachment.trail->lifetime()) : attachment.burst->schedule(true).longestLife) +
        (fps > 0 ? toTicks(std::min(1 / fps, 1.0)) : 0) + 2;
    return true;
}

void Carried::moveTo(Vec2 at, Vec2 heading, int tick) {
    if (wake)
        wake->moveTo(*attachment.trail, at, toSeconds(tick));
    for (; !wake && movedAt < tick; ++movedAt)
        way.add({at, heading}, lifeTicks);
    movedAt = tick;
}

void Carried::fade(int tick) {
    if (!releasedAt)
        releasedAt = movedAt;
    if (wake)
        wake->fadeTo(*attachment.trail, toSeconds(tick));
    movedAt = tick;
}

bool Carried::isOver(int tick) const {
    return releasedAt && tick - *releasedAt > lifeTicks;
}

void CarriedBatch::add(const Carried& carried) {
    const std::shared_ptr<const Trail>& trail = carried.attachment.trail;
    if (!trail) {
        plays.push_back({.burst = carried.attachment.burst.get(),
                         .placing = carried.placing,
                         .age = std::max(tick - carried.startedAt, 0.0),
                         .repeats = true,
                         .way = &carried.way});
        if (carried.releasedAt)
            plays.back().stoppedAt = *carried.releasedAt - carried.startedAt;
        return;
    }
    if (!trail->isRibbon())
        return carried.wake->draw(trail, list.visible(), list);
    auto batch = std::ranges::find(ribbons, trail, &RibbonDraw::trail);
    if (batch == ribbons.end())
        batch = ribbons.insert(batch, {trail});
    carried.wake->addRibbon(*batch, carried.placing.hue, std::max(carried.movedAt - tick, 0.0) * tickSeconds);
}

void CarriedBatch::finish(Vec2 corner) {
    for (RibbonDraw& batch : ribbons)
        drawRibbons(std::move(batch), list);
    if (!plays.empty())
        drawBursts(plays, list, corner);
}

} // namespace shotglass
