#include "core/bullet/burst_reach.h"

#include "core/bullet/bullet_draw.h"

namespace shotglass {
namespace {

void measureParticles(const BulletDraw& batch, BurstReach& reach) {
    std::vector<Vec2> unturned;
    unturned.reserve(batch.looks.size());
    for (const BulletDraw::Look& look : batch.looks)
        unturned.push_back(direction(-look.facing));
    for (std::size_t blend = 0; blend < batch.byBlend.size(); ++blend)
        for (std::size_t i = 0; i < batch.byBlend[blend].size(); ++i) {
            const BulletDraw::Instance& particle = batch.byBlend[blend][i];
            const BulletDraw::Moment& moment = batch.moments[blend][i];
            const BulletDraw::Look& look = batch.looks[particle.paint.look];
            const Vec2 half = look.size * (moment.scale / 2.0);
            const Vec2 along = turned(particle.heading, unturned[particle.paint.look]);
            const Vec2 box = glm::abs(along) * half.x + glm::abs(perpendicular(along)) * half.y;
            const double streak = (look.life.largestScale(moment.speed) - 1) * std::max(half.x, half.y);
            const Vec2 at = particle.position;
            reach.half = glm::max(reach.half, glm::abs(at) + box + glm::abs(Vec2(particle.heading)) * streak);
            reach.light += moment.opacity * half.x * (half.y + glm::length(at));
        }
}

} // namespace

BurstReach BurstReach::at(const BurstPlay& play) {
    DrawList list(Int2(1));
    drawBursts({&play, 1}, list);
    BurstReach reach{.fullest = static_cast<int>(play.age)};
    for (const DrawList::Entry& entry : list.entries) {
        if (const auto* batch = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item))
            measureParticles(**batch, reach);
        // A wave has no picture of its own, so it counts only where there is nothing else.
        if (const auto* rings = std::get_if<DrawList::Shared<WaveDraw>>(&entry.item); rings && list.entries.size() == 1)
            for (const WaveDraw::Wave& wave : (*rings)->waves)
                reach.half = glm::max(reach.half, glm::abs(wave.at) + wave.radius + wave.halfWidth);
    }
    return reach;
}

BurstReach BurstReach::ofAll(BurstPlay play) {
    constexpr int mostSamples = 30;
    // Every early tick counts, since a flash may last only two.
    constexpr int earlyTicks = 12;
    // A light burst is measured at every tick.
    constexpr double mostParticlesMeasured = 50'000;
    const Burst::Schedule& schedule = play.burst->schedule(play.repeats);
    const int first = play.repeats ? play.burst->ticksToFill() : 0;
    const int ticks = play.repeats ? schedule.period : schedule.ticks;
    const bool streams =
        std::ranges::any_of(play.burst->layers, [](const BurstLayer& layer) { return layer.rate > 0 || layer.child; });
    const int stride = streams && ticks * schedule.particles <= mostParticlesMeasured ? 1 : 1 + ticks / mostSamples;
    BurstReach all{.fullest = first};
    for (int since = 0; since < ticks; since += since < earlyTicks ? 1 : stride) {
        play.age = first + since;
        const BurstReach one = at(play);
        const Vec2 half = glm::max(all.half, one.half);
        all = one.light > all.light ? one : all;
        all.half = half;
    }
    all.half = glm::ceil(all.half * (stride > 1 ? 1.05 : 1));
    return all;
}

} // namespace shotglass
