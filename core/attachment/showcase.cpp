#include "core/attachment/showcase.h"

#include "core/bullet/burst_reach.h"
#include "core/trail/wake.h"

#include <numeric>

namespace shotglass {

void Showcase::add(const Attachment& attachment, const Burst::Placing& placing, double speed) {
    if (const std::shared_ptr<const Burst>& burst = attachment.burst) {
        bursts.push_back(burst);
        plays.push_back(
            {.burst = burst.get(), .placing = placing, .repeats = true, .velocity = placing.heading * speed});
        reach = glm::max(reach, BurstReach::ofAll(plays.back()).half + 2 * burst->finish.drawn().pixel);
        ticksToFill = std::max(ticksToFill, burst->ticksToFill());
        periods.push_back(burst->schedule(true).period);
    }
    if (const std::shared_ptr<const Trail>& trail = attachment.trail) {
        // A long-lived trail is no longer than any other.
        trails.push_back({trail, placing, speed / std::max(trail->lifetime(), 1.0)});
        const Vec2 tail = placing.at - placing.heading * (trails.back().speed * trail->lifetime());
        const double width = trail->isRibbon() ? trail->ribbon.width : trail->emitter.size;
        reach =
            glm::max(reach, glm::max(glm::abs(placing.at), glm::abs(tail)) + width + 2 * trail->finish.drawn().pixel);
        const Ribbon& ribbon = trail->ribbon;
        if (!trail->isRibbon())
            periods.push_back(ticksPerSecond);
        else if (ribbon.texture && ribbon.textureSpeed != 0)
            periods.push_back(
                std::max(toTicks(std::min(ribbon.textureLength / std::abs(ribbon.textureSpeed), 10.0)), 1));
    }
}

int Showcase::loopWith(int ownTicks) const {
    int loop = ownTicks;
    for (const int period : periods) {
        // Where no length within ten seconds holds both whole, the longer one counts.
        const std::int64_t both = std::lcm<std::int64_t>(std::max(loop, 1), period);
        loop = both <= 10 * ticksPerSecond ? static_cast<int>(both) : std::max(loop, period);
    }
    return loop;
}

void Showcase::draw(int tick, DrawList& list) const {
    for (const auto& [trail, placing, speed] : trails) {
        // A ribbon's nodes stay where they are, so that one without a texture is a still picture.
        const double seconds = trail->lifetime() + 1 + (trail->isRibbon() ? 0 : toSeconds(tick));
        Wake wake(placing.at, 0, placing.heading * -speed);
        wake.moveTo(*trail, placing.at, seconds);
        if (!trail->isRibbon()) {
            wake.draw(trail, Box::around(Vec2(0), reach), list);
            continue;
        }
        RibbonDraw ribbon{trail};
        wake.addRibbon(ribbon, placing.hue);
        ribbon.seconds = trail->finish.drawn().held(tick) * tickSeconds;
        drawRibbons(std::move(ribbon), list);
    }
    std::vector<BurstPlay> now = plays;
    for (BurstPlay& play : now)
        play.age = tick;
    drawBursts(now, list);
}

} // namespace shotglass
