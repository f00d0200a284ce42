#include "core/arena/rules/arms.h"

namespace shotglass {

void Arms::pickUp(const Arena& arena, Vec2 at, int now, std::vector<Event>& events) {
    constexpr double reach = 26;
    for (int i = 0; i < std::ssize(itemsTakenAt); ++i)
        if (itemsTakenAt[i] == never && glm::distance(arena.items[i].at, at) < reach + arena.player.radius) {
            itemsTakenAt[i] = now;
            events.push_back({.type = Event::Type::Pickup, .actor = playerId, .point = arena.items[i].at, .index = i});
        }
}

void Arms::shoot(const Arena& arena, bool isWanted, const BulletField::Shot& middle, BulletField& bullets) {
    constexpr double gunGap = 12;
    constexpr int shotTicks = 30 * ticksPerSecond;
    const Player& rules = arena.player;
    const Item* item = itemAt(arena, middle.born);
    reload -= tickSeconds * (item ? item->fireRate : 1);
    if (isWanted && reload <= 0) {
        BulletField::Shot shot = middle;
        shot.speed = rules.bulletSpeed;
        shot.expires = middle.born + shotTicks;
        shot.power = item ? item->damage : 1;
        for (int gun = 0; gun < rules.guns; ++gun) {
            shot.position = middle.position + perpendicular(middle.heading) * ((gun - (rules.guns - 1) / 2.0) * gunGap);
            bullets.add(shot);
        }
        reload += rules.fireInterval;
    }
    reload = std::max(reload, 0.0);
}

const Item* Arms::itemAt(const Arena& arena, int now) const {
    const auto latest = std::ranges::max_element(itemsTakenAt);
    if (latest == itemsTakenAt.end())
        return nullptr;
    const Item& item = arena.items[latest - itemsTakenAt.begin()];
    return now - *latest < toTicks(item.duration) ? &item : nullptr;
}

} // namespace shotglass
