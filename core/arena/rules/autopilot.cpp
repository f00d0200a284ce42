#include "core/arena/rules/autopilot.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr double fightingDistance = 250;
/// Only so many bullets, and only those this near, are dodged.
constexpr std::size_t mostThreats = 200;
constexpr double threatDistance = 170;
constexpr double laserDistance = 60;
/// A dodge is judged by walking for so many ticks, and then standing until the look-ahead ends.
constexpr int dodgeTicks = 12;
constexpr int lookAheadTicks = 22;
/// A bullet that passes nearer than this counts as a danger.
constexpr double safetyMargin = 9;
/// Items are fetched in the first half of each such period.
constexpr int fetchPeriodTicks = 900;
/// It circles its foe one way for this long, then the other way.
constexpr int circlingTicks = 100;

struct Threat {
    Vec2 position;
    Vec2 step;
    double reach;
};

std::vector<Threat> threatsNear(const World& world) {
    std::vector<Threat> threats;
    for (std::size_t i = 0; i < world.barrage.bullets.size() && threats.size() < mostThreats; ++i) {
        const std::size_t number = world.barrage.bullets.detail(i).style;
        if (number >= world.obstacles.styles.size() ||
            glm::distance(world.barrage.bullets.position(i), world.player().position) > threatDistance)
            continue;
        if (const BulletStyle& style = world.obstacles.styles[number]; style.hostile)
            threats.push_back({.position = world.barrage.bullets.position(i),
                               .step = world.barrage.bullets.lastStep(i),
                               .reach = style.bullet->hitRadius + world.player().body->radius});
    }
    // A laser counts as a bullet at its nearest point, also while it only warns.
    for (const LaserPath& laser : world.barrage.lasers.paths())
        for (std::size_t i = 1; i < laser.nodes.size() && laser.style < std::ssize(world.obstacles.styles); ++i) {
            const Vec2 from = laser.nodes[i - 1].at;
            const Vec2 step = laser.nodes[i].at - from;
            const Vec2 nearest = from + step * nearestFraction(from, step, world.player().position);
            if (glm::distance(nearest, world.player().position) < laserDistance)
                threats.push_back(
                    {nearest, Vec2(0), world.obstacles.styles[laser.style].bullet->hitRadius + laserDistance / 3});
        }
    return threats;
}

double dangerOf(const World& world, const std::vector<Threat>& threats, Vec2 heading) {
    constexpr int stride = 2;
    double danger = 0;
    Vec2 position = world.player().position;
    for (int ahead = stride; ahead <= lookAheadTicks; ahead += stride) {
        const Vec2 step = heading * (world.arena()->player.speed * tickSeconds * stride);
        if (ahead <= dodgeTicks)
            position = slide(world.obstacles.walls, world.arena()->bounds(), position, step,
                             world.player().body->radius + playerWallGap);
        for (const Threat& threat : threats) {
            const double distance = glm::distance(position, threat.position + threat.step * static_cast<double>(ahead));
            danger += std::max(0.0, threat.reach + safetyMargin - distance) / ahead;
        }
    }
    return danger;
}

/// The nearest enemy, or the boss once they are all down.
const Actor* foeToHunt(const World& world) {
    const Vec2 here = world.player().position;
    const Actor* nearest = nullptr;
    for (const FoeActor& foe : world.encounter().foes())
        if (foe.alive() && !foe.rules().isBoss &&
            (!nearest || glm::distance(foe.position, here) < glm::distance(nearest->position, here)))
            nearest = &foe;
    const Actor& boss = world.encounter().foe(bossId);
    return !nearest && boss.alive() ? &boss : nearest;
}

/// In a shmup it keeps below its foe, at the height where it started.
Vec2 wayBelow(const World& world, const Actor& foe) {
    const Vec2 across = walkDirection(*world.arena(), Input::Right);
    const Vec2 home = world.arena()->player.at;
    const Vec2 gap = home + across * glm::dot(foe.position - home, across) - world.player().position;
    return gap / std::max(glm::length(gap), 30.0) * (glm::length(gap) < 6 ? 0.0 : 1.0);
}

} // namespace

Input Autopilot::decide(const World& world) {
    constexpr int restSeconds = 7; // Enough to see a boss's death and the score.
    if (world.outcome() != World::Outcome::Playing)
        return {.buttons = world.tick() - world.endedAt() > restSeconds * ticksPerSecond ? Input::Restart : 0};
    if (mapped != world.arena()) {
        mapped = world.arena();
        navigator.emplace(world.obstacles.walls, world.arena()->bounds(), world.player().body->radius + 8);
    }
    const Vec2 here = world.player().position;
    const Actor* foe = foeToHunt(world);
    if (!foe)
        return {};

    const Vec2 toFoe = foe->position - here;
    const bool inSight = clearFraction(world.obstacles.walls, here, toFoe, 3) == 1;
    const auto item = std::find(world.player().itemsTakenAt.begin(), world.player().itemsTakenAt.end(), never);
    const bool fetches = item != world.player().itemsTakenAt.end() && !world.activeItem() &&
                         (world.tick() - world.encounter().startedAt()) % fetchPeriodTicks < fetchPeriodTicks / 2;
    const Vec2 goal = fetches ? world.arena()->items[item - world.player().itemsTakenAt.begin()].at : foe->position;
    navigator->aimAt(goal);
    Vec2 wanted = navigator->headingFrom(here);
    if (wanted == Vec2(0))
        wanted = unitOr(goal - here, Vec2(0));
    if (!fetches && inSight) {
        const Vec2 ahead = unitOr(toFoe, {1, 0});
        const double circling = world.tick() / circlingTicks % 2 == 0 ? 0.6 : -0.6;
        wanted = ahead * glm::clamp((glm::length(toFoe) - fightingDistance) / 60, -1.0, 1.0) +
                 perpendicular(ahead) * circling;
    }

    if (world.arena()->player.fires == Player::Fire::Up)
        wanted = wayBelow(world, *foe);

    const std::vector<Threat> threats = threatsNear(world);
    Input input{.buttons = 0, .aim = glm::round(foe->position)};
    double best = 1e300;
    for (const int vertical : {0, +Input::Up, +Input::Down})
        for (const int horizontal : {0, +Input::Left, +Input::Right}) {
            const Vec2 heading = walkDirection(*world.arena(), vertical | horizontal);
            // Judged by where it really gets, or it would push against a wall's corner for ever.
            const Vec2 moved = slide(world.obstacles.walls, world.arena()->bounds(), here, heading * 3.0,
                                     world.player().body->radius + playerWallGap) -
                               here;
            const double cost = dangerOf(world, threats, heading) * 3 - glm::dot(moved / 3.0, wanted);
            if (cost >= best)
                continue;
            best = cost;
            input.buttons = vertical | horizontal;
        }
    if (inSight)
        input.buttons |= Input::Fire;
    if (inSight && world.tick() - world.player().lensPlacedAt > 3 * ticksPerSecond && world.arena()->player.lens) {
        input.buttons |= Input::PlaceLens;
        const double beforeFoe = std::min(std::abs(world.arena()->player.lens->play.focal), glm::length(toFoe) * 0.6);
        input.aim = glm::round(foe->position - unitOr(toFoe, {1, 0}) * beforeFoe);
    }
    return input;
}

} // namespace shotglass
