#include "core/api/bullets_state.h"

// What a game does to the bullets in a circle.
namespace shotglass::live {
namespace {

/// Offers each bullet whose last move touched a circle to `take`, which may remove it, and gives those it accepts.
template <class State, class Take>
std::vector<Flying> takeWithin(State& state, Point centre, double radius, Side side, Take take) {
    const Vec2 middle = detail::checked("centre", centre);
    detail::checked("radius", radius, 0);
    const BulletField& bullets = state.barrage.bullets;
    std::vector<Flying> taken;
    for (std::size_t i = bullets.size(); i-- > 0;) {
        const BulletField::Detail& detail = bullets.detail(i);
        const BulletStyle& style = state.obstacles.styles[detail.style];
        const Vec2 back = detail.ageAt(state.tick) == 0 ? Vec2(0) : -bullets.lastStep(i);
        if (style.hostile != (side == Side::Enemy) ||
            !entersDisc(bullets.position(i), back, middle, radius + style.bullet->hitRadius))
            continue;
        const Flying flying{.id = bullets.record(i).serial,
                            .at = detail::toPoint(bullets.position(i)),
                            .heading = detail::toPoint(bullets.heading(i)),
                            .damage = style.bullet->damage * bullets.record(i).power * detail.boost};
        if (take(i))
            taken.push_back(flying);
    }
    return taken;
}

template <class State>
bool removeWith(State& state, std::size_t index, Ref<shotglass::Burst> BulletBursts::*burst) {
    BulletField& bullets = state.barrage.bullets;
    state.bursts.startAtBullet(bullets, index, *state.obstacles.styles[bullets.detail(index).style].bullet, burst,
                               state.tick);
    bullets.remove(index);
    return true;
}

} // namespace

std::vector<Flying> Bullets::collide(Point centre, double radius, Side side) {
    return takeWithin(*state, centre, radius, side,
                      [&](std::size_t i) { return removeWith(*state, i, &BulletBursts::impact); });
}

std::vector<Flying> Bullets::graze(Point centre, double radius, Side side) {
    return takeWithin(*state, centre, radius, side,
                      [&](std::size_t i) { return !std::exchange(state->barrage.bullets.record(i).grazed, true); });
}

std::vector<Flying> Bullets::cancelWithin(Point centre, double radius, Side side) {
    return takeWithin(*state, centre, radius, side,
                      [&](std::size_t i) { return removeWith(*state, i, &BulletBursts::cancel); });
}

std::vector<Flying> Bullets::reflect(Point centre, double radius) {
    BulletField& bullets = state->barrage.bullets;
    return takeWithin(*state, centre, radius, Side::Enemy, [&](std::size_t i) {
        const Vec2 away = unitOr(bullets.position(i) - Vec2(centre.x, centre.y), -bullets.heading(i));
        bullets.steer(i, away, std::abs(bullets.speedOf(i)), {1, 0}, 0);
        bullets.untrack(i);
        bullets.detail(i).style = static_cast<std::uint16_t>(state->reflectionOf(bullets.detail(i).style));
        return true;
    });
}

} // namespace shotglass::live
