#pragma once

#include "core/flight/bullet_field.h"
#include "core/flight/optics.h"

namespace shotglass {

/// How far play goes on past an open edge.
constexpr double edgeMargin = 48;

/// Everything that bullets can meet in a tick.
struct Obstacles {
    struct Target {
        Vec2 at;
        double radius;
        bool hostile; ///< Only bullets of the other side hit it.
        int id;
        std::span<const Vec2> hull = {}; ///< If it is no circle, the convex outline that `radius` surrounds, from `at`.
        bool isHitByBoth = false;
        bool isWall = false; ///< It stops bullets as the walls do, and beams too.

        bool isHitBy(const BulletStyle& style) const { return !isWall && (isHitByBoth || hostile != style.hostile); }
        /// The fraction of a step at which a point comes within a margin of it.
        std::optional<double> enteredBy(Vec2 from, Vec2 step, double margin) const {
            return hull.empty() ? entersDisc(from, step, at, radius + margin)
                                : entersHull(from - at, step, hull, radius + margin);
        }
        Box box(double margin = 0) const;
    };

    Box bounds;          ///< A bullet outside them is gone, unless it may return.
    bool fenced = false; ///< The bounds are walls, so none returns.
    std::vector<BulletStyle> styles;
    std::vector<Box> walls;
    std::vector<Box> bouncedOff; ///< If there are any, bullets bounce off these in place of the walls.
    std::vector<PlacedLens> lenses;
    bool lensesBendHostile = false;
    std::vector<Target> targets;
    Vec2 aimedAt{0};          ///< Where bullets aim and home.
    std::optional<Box> edges; ///< What bullets bounce off, if not the bounds.
};

struct Impact {
    static constexpr int wall = -1;

    int target; ///< A target's id, or `wall`.
    Vec2 point;
    Vec2 heading;
    double damage;
    bool hostile;
    std::uint16_t style; ///< The bullet's style, and then its added hue.
    std::uint16_t hue;
    std::uint32_t serial = UINT32_MAX; ///< The bullet's. A laser has none.
    double speed = 0;
};

/// A bullet as it is now, in the form of an impact on nothing.
Impact snapshotOf(const BulletField& bullets, std::size_t index, const BulletStyle& style);

/// The line along which a bullet was tested against bodies in a tick.
struct Sweep {
    Vec2 from;
    Vec2 to;
    std::uint16_t style;
    bool landed = false; ///< Something stopped it at `to`.
};

/// One tick of all bullets: the update of the arena, the patterns, the lens diagram and the benchmark.
/// Each is tested along the whole segment that it sweeps, so no speed tunnels. `sweeps` is given each bullet's, even
/// if it is gone afterwards.
std::vector<Impact> stepBullets(BulletField& bullets, const Obstacles& obstacles, int tick,
                                std::vector<Sweep>* sweeps = nullptr);

} // namespace shotglass
