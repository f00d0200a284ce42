#include "core/live/live_bullets.h"

#include "core/arena/cast.h"
#include "core/pattern/pattern.h"

namespace shotglass {

namespace {

std::vector<BulletStyle> stylesOfPreset(const Loaded& preset) {
    if (const auto arena = preset.as<Arena>())
        return Cast(*arena).styles;
    std::vector<BulletStyle> styles;
    if (const auto pattern = preset.as<Pattern>())
        styles = pattern->styles();
    else if (const auto laser = preset.as<Laser>())
        styles = {{.bullet = laser->head(), .laser = laser}};
    else
        styles = {{preset.as<Bullet>()}};
    for (BulletStyle& style : styles)
        style.hostile = style.bullet->side == Bullet::Side::Enemy;
    return styles;
}

} // namespace

int LiveBullets::firstStyleOf(const std::shared_ptr<const PresetSlot>& slot) {
    Styles& styles = entered[slot];
    if (styles.madeFrom != slot->loaded)
        enter(styles, slot->loaded);
    return static_cast<int>(styles.firstsAndCounts.back().first);
}

std::size_t LiveBullets::addStyles(std::size_t count) {
    constexpr std::size_t mostStyles = 4096;
    const std::size_t first = obstacles.styles.size();
    if (first >= mostStyles || first + count > UINT16_MAX)
        throw std::invalid_argument("past the limit of 4,096 different bullets in one Bullets; call clear");
    obstacles.styles.resize(first + count);
    return first;
}

void LiveBullets::enter(Styles& styles, const LoadedPtr& preset) {
    const std::vector<BulletStyle> made = stylesOfPreset(*preset);
    if (styles.firstsAndCounts.empty() || made.size() > styles.firstsAndCounts.back().second)
        styles.firstsAndCounts.emplace_back(addStyles(made.size()), made.size());
    for (const auto& [first, count] : styles.firstsAndCounts)
        std::copy_n(made.begin(), std::min(count, made.size()), obstacles.styles.begin() + first);
    styles.madeFrom = preset;
}

int LiveBullets::onSide(int style, bool hostile) {
    if (obstacles.styles[style].hostile == hostile)
        return style;
    // One that has changed sides before goes back to where it came from, so that a rally adds no styles.
    const auto origin = std::ranges::find(sidedStyles, style, [](const auto& entry) { return entry.second; });
    if (origin != sidedStyles.end())
        return onSide(origin->first.first, hostile);
    if (!sidedStyles.contains({style, hostile})) {
        sidedStyles.emplace(std::pair(style, hostile), static_cast<int>(addStyles(1)));
        obstacles.styles.back() = obstacles.styles[style];
        obstacles.styles.back().hostile = hostile;
    }
    return sidedStyles.at({style, hostile});
}

void LiveBullets::followEdits() {
    for (auto& [slot, seen] : loops)
        if (const auto latest = Linked<Burst>(slot).shared(); latest != seen)
            bursts.adopt(*std::exchange(seen, latest), latest, tick);
    for (auto& [slot, styles] : entered)
        if (styles.madeFrom && styles.madeFrom != slot->loaded)
            enter(styles, slot->loaded);
    for (const auto& [origin, style] : sidedStyles) {
        obstacles.styles[style] = obstacles.styles[origin.first];
        obstacles.styles[style].hostile = origin.second;
    }
}

void LiveBullets::setBounds(const Box& bounds) {
    if (bounds.empty())
        throw std::invalid_argument("bounds: the width and the height must be above 0");
    // Bullets are tested against them as floats.
    obstacles.bounds = {glm::vec2(bounds.low), glm::vec2(bounds.high)};
}

void LiveBullets::setLenses(std::span<const LiveLens* const> lenses) {
    obstacles.lenses.clear();
    obstacles.lensesBendHostile = false;
    for (const LiveLens* lens : lenses) {
        std::ranges::copy(lens->placed(), std::back_inserter(obstacles.lenses));
        obstacles.lensesBendHostile |= lens->preset->play.bendsEnemyBullets;
        boosted = lens->preset->colors.boostColors();
    }
}

void LiveBullets::add(BulletField::Shot shot, double seconds) {
    const std::size_t first = barrage.bullets.size();
    shot.born = tick;
    shot.expires = static_cast<int>(std::min<std::int64_t>(std::int64_t{tick} + toTicks(seconds), INT_MAX));
    barrage.bullets.add(shot);
    bursts.fired(barrage.bullets, first, obstacles.styles, tick);
    barrage.lasers.startRibbons(barrage.bullets, first, obstacles.styles, tick);
}

void LiveBullets::setOff(const Linked<Burst>& burst, const Burst::Placing& placing, std::optional<std::uint32_t> salt) {
    if (burst->loops()) {
        followEdits();
        loops[burst.slot()] = burst.shared();
    }
    bursts.setOff(burst.shared(), placing, tick, salt);
}

void LiveBullets::deliver() {
    const std::size_t first = barrage.bullets.size();
    barrage.deliver();
    bursts.fired(barrage.bullets, first, obstacles.styles, tick);
    barrage.lasers.startRibbons(barrage.bullets, first, obstacles.styles, tick);
}

std::vector<Impact> LiveBullets::fly() {
    std::vector<Impact> impacts = barrage.step(obstacles, tick);
    bursts.follow(barrage.bullets, obstacles.styles, impacts, tick);
    return impacts;
}

std::vector<Impact> LiveBullets::sweep(Action action, const Obstacles::Target& shape) {
    const BulletField& bullets = barrage.bullets;
    double widest = 0;
    for (const BulletStyle& style : obstacles.styles)
        widest = std::max(widest, style.bullet->hitRadius);
    std::vector<Impact> taken;
    for (const std::uint32_t i : bullets.closeTo(shape.box(widest))) {
        const BulletStyle& style = styleOf(i);
        const Vec2 back = bullets.detail(i).ageAt(tick) == 0 ? Vec2(0) : -bullets.lastStep(i);
        // The head of a ribbon hits nothing itself, since the whole ribbon does.
        if (!shape.isHitBy(style) || (style.laser && action == Action::Collide) ||
            !shape.enteredBy(bullets.position(i), back, style.bullet->hitRadius))
            continue;
        if (const Impact bullet = snapshotOf(bullets, i, style); act(action, bullet, i, shape.at))
            taken.push_back(bullet);
    }
    return taken;
}

bool LiveBullets::act(Action action, const Impact& bullet, std::size_t index, Vec2 centre) {
    BulletField& bullets = barrage.bullets;
    switch (action) {
    case Action::Graze: return !std::exchange(bullets.record(index).grazed, true);
    case Action::Reflect:
        bullets.detail(index).style = static_cast<std::uint16_t>(onSide(bullet.style, false));
        bullets.steer(index, unitOr(bullet.point - centre, -bullet.heading), bullet.speed, {1, 0}, 0);
        bullets.untrack(index);
        return true;
    case Action::Collide:
        bursts.startAtBullet(bullets, index, *styleOf(index).bullet, &BulletBursts::impact, tick);
        break;
    case Action::Cancel: bursts.cancelled({bullet}, obstacles.styles, usualCancel, tick); break;
    }
    bullets.remove(index);
    return true;
}

void LiveBullets::cancelAll() {
    bursts.cancel(barrage.bullets, obstacles.styles, tick);
    barrage.clear();
}

void LiveBullets::clear() {
    barrage.clear();
    bursts = {};
    loops.clear();
}

void LiveBullets::forgetStyles() {
    obstacles.styles.clear();
    entered.clear();
    sidedStyles.clear();
}

void LiveBullets::draw(DrawList& list, double back) {
    followEdits();
    bursts.trails.draw(tick - back, list);
    barrage.draw(obstacles.styles, tick, list, boosted, back);
    bursts.draw(tick - back, list);
}

} // namespace shotglass
