#include "core/flight/burst_field.h"

namespace shotglass {
namespace {

constexpr int mostBurstParticles = 6000;
constexpr std::size_t mostBursts = 512;

} // namespace

void BurstField::Queue::add(Playing next, double mostParticles) {
    particles += next.particles;
    playing.push_back(std::move(next));
    while (playing.size() > mostBursts || (playing.size() > 1 && particles > mostParticles)) {
        // One that ends anyway is missed less than a loop.
        auto oldest =
            std::find_if(playing.begin(), playing.end() - 1, [](const Playing& each) { return !each.isEndless(); });
        oldest = oldest == playing.end() - 1 ? playing.begin() : oldest;
        particles -= oldest->particles;
        playing.erase(oldest);
    }
}

std::uint32_t BurstField::nextSalt(int tick) {
    startedInTick = tick == lastTick ? startedInTick + 1 : 0;
    lastTick = tick;
    return scramble(static_cast<std::uint32_t>(tick)) + startedInTick;
}

void BurstField::start(const std::shared_ptr<const Burst>& burst, const Burst::Placing& placing, int tick) {
    const Burst::Schedule& schedule = burst->schedule(false);
    Playing next{burst, placing, tick, tick + schedule.ticks, schedule.particles};
    next.placing.salt = nextSalt(tick);
    ofPlay.add(std::move(next), mostBurstParticles);
}

void BurstField::setOff(const std::shared_ptr<const Burst>& burst, Burst::Placing placing, int tick,
                        std::optional<std::uint32_t> salt) {
    const Burst::Schedule& schedule = burst->schedule(burst->loops());
    placing.salt = salt.value_or(nextSalt(tick));
    ofGame.add(
        {burst, placing, tick, burst->loops() ? INT_MAX : tick + schedule.ticks, schedule.particles, burst->loops()},
        limits::burstParticles);
}

void BurstField::Playing::stop(int tick) {
    stoppedAt = tick;
    endsAt = tick + burst->schedule(true).longestLife;
}

void BurstField::stopLoops(int tick) {
    for (Playing& each : ofGame.playing)
        if (each.isEndless())
            each.stop(tick);
}

void BurstField::adopt(const Burst& earlier, const std::shared_ptr<const Burst>& edited, int tick) {
    for (Playing& each : ofGame.playing) {
        if (!each.isEndless() || each.burst.get() != &earlier)
            continue;
        if (!edited->loops()) {
            each.stop(tick);
            continue;
        }
        each.burst = edited;
        ofGame.particles += edited->schedule(true).particles - each.particles;
        each.particles = edited->schedule(true).particles;
    }
}

void BurstField::startFor(const Bullet& bullet, const Ref<Burst>& burst, Vec2 at, Vec2 heading, std::uint16_t hue,
                          int tick) {
    if (!burst)
        return;
    const Burst::Placing own = bullet.burstPlacing();
    start(burst.shared(), {.at = at, .heading = heading, .scale = own.scale, .hue = own.hue + hue * (360.0 / 65536)},
          tick);
}

void BurstField::startAtBullet(const BulletField& bullets, std::size_t index, const Bullet& bullet,
                               Ref<Burst> BulletBursts::*which, int tick) {
    startFor(bullet, bullet.bursts.*which, bullets.position(index), bullets.heading(index), bullets.detail(index).hue,
             tick);
}

void BurstField::expire(int tick) {
    for (Queue* queue : {&ofPlay, &ofGame})
        std::erase_if(queue->playing, [&](const Playing& each) {
            queue->particles -= tick >= each.endsAt ? each.particles : 0;
            return tick >= each.endsAt;
        });
}

void BurstField::follow(const BulletField& bullets, const std::vector<BulletStyle>& styles,
                        const std::vector<Impact>& impacts, int tick) {
    expire(tick);
    trails.follow(bullets, styles, impacts, tick);
    if (std::ranges::none_of(styles, [](const BulletStyle& style) { return style.bullet->bursts.any(); }))
        return;
    for (const Impact& impact : impacts)
        startFor(*styles[impact.style].bullet, styles[impact.style].bullet->bursts.impact, impact.point, impact.heading,
                 impact.hue, tick);
    for (std::size_t i = 0; i < bullets.size(); ++i) {
        const BulletField::Detail& detail = bullets.detail(i);
        if (detail.style >= styles.size())
            continue;
        if (detail.ageAt(tick) == 0)
            startAtBullet(bullets, i, *styles[detail.style].bullet, &BulletBursts::muzzle, tick);
        if (bullets.expiryOf(i) == tick + 1)
            startAtBullet(bullets, i, *styles[detail.style].bullet, &BulletBursts::cancel, tick);
    }
}

void BurstField::fired(const BulletField& bullets, std::size_t first, const std::vector<BulletStyle>& styles,
                       int tick) {
    for (std::size_t i = first; i < bullets.size(); ++i) {
        const BulletStyle& style = styles[bullets.detail(i).style];
        startAtBullet(bullets, i, *style.bullet, &BulletBursts::muzzle, tick);
        trails.start(bullets, i, style, tick);
    }
}

void BurstField::cancel(const BulletField& bullets, const std::vector<BulletStyle>& styles, int tick) {
    for (std::size_t i = 0; i < bullets.size(); ++i)
        if (const std::size_t style = bullets.detail(i).style; style < styles.size())
            startAtBullet(bullets, i, *styles[style].bullet, &BulletBursts::cancel, tick);
}

void BurstField::cancelled(const std::vector<Impact>& gone, const std::vector<BulletStyle>& styles,
                           const Ref<Burst>& usual, int tick) {
    for (const Impact& each : gone) {
        const Bullet& bullet = *styles[each.style].bullet;
        startFor(bullet, bullet.bursts.cancel ? bullet.bursts.cancel : usual, each.point, each.heading, each.hue, tick);
    }
}

void BurstField::draw(double tick, DrawList& list) const {
    std::vector<BurstPlay> plays;
    for (const Queue* queue : {&ofPlay, &ofGame})
        for (const Playing& each : queue->playing)
            plays.push_back({each.burst.get(), each.placing, std::max(tick - each.startedAt, 0.0), each.repeats,
                             1.0 * each.stoppedAt - each.startedAt});
    drawBursts(plays, list);
}

} // namespace shotglass
