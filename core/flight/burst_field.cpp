#include "core/flight/burst_field.h"

namespace shotglass {
namespace {

constexpr int mostBurstParticles = 6000;
constexpr std::size_t mostBursts = 512;

} // namespace

void BurstField::start(const std::shared_ptr<const Burst>& burst, Burst::Placing placing, int tick,
                       std::optional<std::uint32_t> salt) {
    startedInTick = tick == lastTick ? startedInTick + 1 : 0;
    lastTick = tick;
    placing.salt = salt.value_or(scramble(static_cast<std::uint32_t>(tick)) + startedInTick);
    playing.push_back({burst, placing, tick});
    particles += burst->particleCount();
    while (playing.size() > mostBursts || (playing.size() > 1 && particles > mostBurstParticles)) {
        particles -= playing.front().burst->particleCount();
        playing.pop_front();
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
    std::erase_if(playing, [&](const Playing& each) {
        const bool isOver = tick - each.startedAt >= each.burst->ticks();
        particles -= isOver ? each.burst->particleCount() : 0;
        return isOver;
    });
}

void BurstField::follow(const BulletField& bullets, const std::vector<BulletStyle>& styles,
                        const std::vector<Impact>& impacts, int tick) {
    expire(tick);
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
    for (std::size_t i = first; i < bullets.size(); ++i)
        startAtBullet(bullets, i, *styles[bullets.detail(i).style].bullet, &BulletBursts::muzzle, tick);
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
    if (playing.empty())
        return;
    // A batch of their own lets still bullets keep the faster shader.
    BulletDraw batch;
    for (const Playing& each : playing)
        each.burst->draw(std::max(tick - each.startedAt, 0.0), each.placing, batch);
    list.add(std::move(batch));
}

} // namespace shotglass
