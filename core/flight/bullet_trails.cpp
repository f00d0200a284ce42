#include "core/flight/bullet_trails.h"

namespace shotglass {
namespace {

Vec2 tailOf(const Bullet& bullet, Vec2 at, Vec2 heading) {
    return at - heading * bullet.trailOffset;
}

Burst::Placing trailPlacingOf(const BulletField& bullets, std::size_t i, const Bullet& bullet) {
    return {.at = tailOf(bullet, bullets.position(i), bullets.heading(i)),
            .heading = bullets.heading(i),
            .hue = bullet.burstPlacing().hue + bullets.detail(i).hue * (360.0 / 65536),
            .salt = bullets.record(i).serial};
}

} // namespace

double BulletTrails::mostOf(const Attachment& trail) {
    constexpr double mostTrails = 4096;
    constexpr double mostParticles = 60'000;
    constexpr double mostRibbonSeconds = 4000;
    // Each is painted from a buffer of its own.
    constexpr double mostWakes = 24;
    if (trail.burst)
        return std::clamp(mostParticles / std::max(trail.burst->schedule(true).particles, 1.0), 1.0, mostTrails);
    return trail.trail->isRibbon() ? std::min(mostRibbonSeconds / trail.trail->lifetime(), mostTrails) : mostWakes;
}

void BulletTrails::start(const BulletField& bullets, std::size_t index, const BulletStyle& style, int tick) {
    const Bullet& bullet = *style.bullet;
    if (!bullet.trail || trails.contains(bullets.record(index).serial))
        return;
    const double added = 1 / mostOf(bullet.trail);
    if (weight + added > 1 + 1e-9)
        return;
    weight += added;
    trails.emplace(bullets.record(index).serial,
                   Trailing{{bullet.trail, trailPlacingOf(bullets, index, bullet), tick}, style.bullet, added, tick});
}

void BulletTrails::follow(const BulletField& bullets, const std::vector<BulletStyle>& styles,
                          const std::vector<Impact>& impacts, int tick) {
    if (trails.empty() && std::ranges::none_of(styles, [](const BulletStyle& style) { return !!style.bullet->trail; }))
        return;
    const auto moveTo = [&](Trailing& trail, Vec2 at, Vec2 heading) {
        trail.carried.moveTo(tailOf(*trail.bullet, at, heading), heading, tick);
        trail.seenAt = tick;
    };
    for (std::size_t i = 0; i < bullets.size(); ++i) {
        const BulletField::Detail& detail = bullets.detail(i);
        if (detail.style >= styles.size() || !styles[detail.style].bullet->trail)
            continue;
        const BulletStyle& style = styles[detail.style];
        const auto found = trails.find(bullets.record(i).serial);
        if (found == trails.end()) {
            // One that has gone without does not get a trail in mid-flight.
            if (detail.ageAt(tick) <= 1)
                start(bullets, i, style, tick);
            continue;
        }
        Trailing& trail = found->second;
        if (trail.bullet != style.bullet &&
            trail.carried.adopt(style.bullet->trail, trailPlacingOf(bullets, i, *style.bullet)))
            trail.bullet = style.bullet;
        if (!trail.carried.isReleased())
            moveTo(trail, bullets.position(i), bullets.heading(i));
    }
    for (const Impact& impact : impacts)
        if (const auto found = trails.find(impact.serial);
            found != trails.end() && found->second.seenAt != tick && !found->second.carried.isReleased())
            moveTo(found->second, impact.point, impact.heading);
    for (auto entry = trails.begin(); entry != trails.end();) {
        Trailing& trail = entry->second;
        if (trail.seenAt != tick)
            trail.carried.fade(tick);
        const bool isOver = trail.carried.isOver(tick);
        weight -= isOver ? trail.weight : 0;
        entry = isOver ? trails.erase(entry) : std::next(entry);
    }
}

void BulletTrails::draw(double tick, DrawList& list) const {
    CarriedBatch batch(tick, list);
    for (const auto& [serial, trail] : trails)
        batch.add(trail.carried);
    batch.finish();
}

} // namespace shotglass
