#include "core/flight/collisions.h"

#include <algorithm>

namespace shotglass {
namespace {

/// Far more than the rounding of a float position, far less than a pixel.
constexpr double lensTolerance = 0.02;
/// Obstacles whose numbers differ by this share a bit of a `ProximityGrid::Mask`.
constexpr std::size_t bitsInMask = 32;

/// A game's bounds may be all but endless, and a cell would then hold everything.
Box gridExtentOf(const Obstacles& obstacles) {
    constexpr double longestSide = 16384;
    if (obstacles.targets.empty() || std::max(obstacles.bounds.size().x, obstacles.bounds.size().y) <= longestSide)
        return obstacles.bounds;
    Box around = obstacles.targets.front().box();
    for (const Obstacles::Target& target : obstacles.targets)
        around = around.including(target.box());
    return around.grown(ProximityGrid::side);
}

/// Obstacles are numbered walls first, then targets, then lenses.
ProximityGrid gridAround(const Obstacles& obstacles) {
    ProximityGrid grid(obstacles.bounds, gridExtentOf(obstacles));
    std::array<double, 2> widest{};
    for (const BulletStyle& style : obstacles.styles)
        widest[style.hostile] = std::max(widest[style.hostile], style.bullet->hitRadius);
    std::size_t number = 0;
    for (const Box& wall : obstacles.walls)
        grid.addBox(wall, number++);
    for (const Obstacles::Target& target : obstacles.targets)
        grid.addBox(target.box(target.isHitByBoth ? std::max(widest[0], widest[1]) : widest[!target.hostile]),
                    number++);
    for (const PlacedLens& lens : obstacles.lenses)
        grid.addLine(lens.rim(-1), lens.rim(1), number++);
    return grid;
}

struct Contact {
    double fraction;
    int target;
};

std::optional<Contact> firstContact(const Obstacles& obstacles, ProximityGrid::Mask closeBy, const BulletStyle& style,
                                    Vec2 from, Vec2 step) {
    std::optional<Contact> first;
    const auto consider = [&](std::optional<double> fraction, int target) {
        if (fraction && (!first || *fraction < first->fraction))
            first = {*fraction, target};
    };
    const std::size_t solids = obstacles.walls.size() + obstacles.targets.size();
    if (solids < bitsInMask)
        closeBy &= (1U << solids) - 1;
    for (; closeBy != 0; closeBy &= closeBy - 1)
        for (std::size_t number = std::countr_zero(closeBy); number < solids; number += bitsInMask) {
            if (number < obstacles.walls.size()) {
                consider(entersBox(from, step, obstacles.walls[number]), Impact::wall);
            } else if (const auto& target = obstacles.targets[number - obstacles.walls.size()]; target.isWall) {
                consider(target.enteredBy(from, step, 0), target.id);
            } else if (target.isHitBy(style) && !style.laser) {
                consider(target.enteredBy(from, step, style.bullet->hitRadius), target.id);
            }
        }
    return first;
}

/// Follows one bullet along its last step, through lenses and into whatever stops it. Returns whether it lives.
bool follow(BulletField& bullets, BulletField::Candidate candidate, const Obstacles& obstacles, int tick,
            std::vector<Impact>& impacts) {
    BulletField::Detail& detail = bullets.detail(candidate.index);
    if (detail.style >= obstacles.styles.size())
        return false;
    const BulletStyle& style = obstacles.styles[detail.style];
    Vec2 step = bullets.lastStep(candidate.index);
    Vec2 from = bullets.position(candidate.index) - step;
    const auto land = [&](int target, Vec2 point) {
        Impact& impact = impacts.emplace_back(snapshotOf(bullets, candidate.index, style));
        impact.target = target;
        impact.point = point;
        impact.heading = unitOr(step, {1, 0});
    };
    const std::size_t solids = obstacles.walls.size() + obstacles.targets.size();
    const bool nearLens =
        solids + obstacles.lenses.size() > bitsInMask || std::uint64_t{candidate.closeBy} >> solids != 0;
    const bool mayBend =
        nearLens && !obstacles.lenses.empty() && (!style.hostile || obstacles.lensesBendHostile || style.laser);

    LensPassage passage{.at = from, .touching = detail.lens};
    while (true) {
        const auto contact = firstContact(obstacles, candidate.closeBy, style, from, step);
        const double length = mayBend ? glm::length(step) : 0;
        std::optional<Crossing> crossing;
        if (length > 0) {
            passage.heading = step / length;
            crossing = passage.crossNext(obstacles.lenses, length * (contact ? contact->fraction : 1), lensTolerance);
        }
        if (!crossing && length > 2 * lensTolerance)
            detail.lens = -1;
        if (!crossing && contact) {
            land(contact->target, from + step * contact->fraction);
            return false;
        }
        if (!crossing)
            break;
        from = crossing->point;
        step = crossing->heading * (length - std::max(crossing->distance, 0.0));
        bullets.redirect(candidate.index, from + step, crossing->heading);
        detail.lens = static_cast<std::int16_t>(crossing->lens);
        if (!style.hostile)
            bullets.multiplyBoost(candidate.index, obstacles.lenses[crossing->lens].gain);
        candidate.closeBy = ~0U;
    }
    if (obstacles.bounds.contains(from + step))
        return true;
    if (obstacles.fenced) {
        land(Impact::wall, obstacles.bounds.nearest(from + step));
        return false;
    }
    // A ribbon is laid through the places of its head, so the first one outside counts too.
    return (style.laser && obstacles.bounds.contains(from)) ||
           bullets.mayReturn(candidate.index, obstacles.bounds, tick);
}

std::vector<Sweep> sweepsOf(const BulletField& bullets, std::span<const BulletField::Candidate> candidates,
                            const Obstacles& obstacles) {
    std::vector<Sweep> sweeps;
    sweeps.reserve(bullets.size());
    for (std::size_t i = 0; i < bullets.size(); ++i)
        sweeps.push_back({bullets.position(i) - bullets.lastStep(i), bullets.position(i), bullets.detail(i).style});
    for (const auto [i, closeBy] : candidates) {
        Sweep& sweep = sweeps[i];
        const Vec2 step = bullets.lastStep(i);
        if (const auto contact = firstContact(obstacles, closeBy, obstacles.styles[sweep.style], sweep.from, step)) {
            sweep.to = sweep.from + step * contact->fraction;
            sweep.landed = true;
        }
    }
    return sweeps;
}

} // namespace

Box Obstacles::Target::box(double margin) const {
    const Vec2 first = hull.empty() ? at : at + hull.front();
    Box around{first, first};
    for (const Vec2 corner : hull)
        around = around.including(at + corner);
    return around.grown(radius + margin);
}

Impact snapshotOf(const BulletField& bullets, std::size_t index, const BulletStyle& style) {
    const BulletField::Detail& detail = bullets.detail(index);
    return {.target = Impact::wall,
            .point = bullets.position(index),
            .heading = bullets.heading(index),
            .damage = style.bullet->damage * bullets.record(index).power * bullets.boostOf(index),
            .hostile = style.hostile,
            .style = detail.style,
            .hue = detail.hue,
            .serial = bullets.record(index).serial,
            .speed = std::abs(bullets.speedOf(index))};
}

std::vector<Impact> stepBullets(BulletField& bullets, const Obstacles& obstacles, int tick,
                                std::vector<Sweep>* sweeps) {
    std::vector<Impact> impacts;
    bullets.expire(tick);
    if (sweeps)
        sweeps->clear();
    if (bullets.size() == 0)
        return impacts;
    const std::vector<BulletField::Candidate> candidates =
        bullets.move(gridAround(obstacles), obstacles.fenced ? std::nullopt : std::optional(tick));
    if (sweeps)
        *sweeps = sweepsOf(bullets, candidates, obstacles);
    // From the back, so that a removal moves no bullet that is still to be followed.
    constexpr std::size_t fetchedAhead = 6;
    for (std::size_t i = candidates.size(); i-- > 0;) {
        if (i >= fetchedAhead)
            bullets.prefetchBullet(candidates[i - fetchedAhead].index);
        if (!follow(bullets, candidates[i], obstacles, tick, impacts))
            bullets.remove(candidates[i].index);
    }
    return impacts;
}

} // namespace shotglass
