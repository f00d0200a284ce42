#include "core/arena/rules/sight.h"

#include "core/arena/rules/navigation.h"

namespace shotglass {
namespace {

constexpr double degreesBetweenRays = 6;

template <class Visit>
void forEachRay(const Foe::Sight& sight, Vec2 facing, Visit visit) {
    const int count = static_cast<int>(sight.cone / degreesBetweenRays / 2) * 2 + 3;
    const Vec2 turn = direction(sight.cone / (count - 1));
    Vec2 ray = turned(facing, direction(-sight.cone / 2)) * sight.range;
    for (int i = 0; i < count; ++i, ray = turned(ray, turn))
        visit(ray);
}

} // namespace

bool sees(const FoeActor& foe, Vec2 at, double radius, const std::vector<Box>& walls) {
    const Vec2 way = at - foe.position;
    if (clearFraction(walls, foe.position, way) < 1)
        return false;
    const std::optional<Foe::Sight>& sight = foe.rules().sight;
    if (!sight)
        return true;
    // Far away the rays are wide apart, so the disc counts as large enough not to slip between two.
    const double width = radius + glm::length(way) * (degreesBetweenRays / 2 * pi / 180);
    bool seen = false;
    forEachRay(*sight, foe.facing, [&](Vec2 ray) { seen = seen || entersDisc(foe.position, ray, at, width); });
    return seen;
}

std::vector<Vec2> sightRaysOf(const FoeActor& foe, const std::vector<Box>& walls, const Box& area) {
    std::vector<Vec2> ends;
    if (const std::optional<Foe::Sight>& sight = foe.rules().sight)
        forEachRay(*sight, foe.facing, [&](Vec2 ray) {
            const double inside = 1 - entersBox(foe.position + ray, -ray, area).value_or(1);
            ends.push_back(foe.position + ray * std::min(inside, clearFraction(walls, foe.position, ray)));
        });
    return ends;
}

} // namespace shotglass
