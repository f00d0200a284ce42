#pragma once

#include "core/draw/draw_list.h"
#include "core/flight/collisions.h"

#include <map>

namespace shotglass {

/// The lasers of a tick: beams as they were just fired, and ribbons behind their bullets.
class LaserField {
public:
    /// Lays out each laser, and adds an impact for each body that one touches. Call it after the bullets have moved.
    /// Throws if there are too many.
    void follow(std::span<const BulletField::Shot> beams, const BulletField& bullets, const Obstacles& obstacles,
                int tick, std::vector<Impact>& impacts);
    /// Lays out further beams in the same tick.
    void addBeams(std::span<const BulletField::Shot> beams, const Obstacles& obstacles, int tick,
                  std::vector<Impact>& impacts);
    /// Starts the ribbons of the bullets from an index on, which have been fired since this tick was followed.
    void startRibbons(const BulletField& bullets, std::size_t first, const std::vector<BulletStyle>& styles, int tick);
    /// A hit for each laser that would hurt a body there.
    std::vector<Impact> touching(const Obstacles::Target& target, const std::vector<BulletStyle>& styles) const;
    const std::vector<LaserPath>& paths() const { return laid; }
    void digest(Digest& into) const;
    void draw(const std::vector<BulletStyle>& styles, DrawList& list) const;

private:
    struct Ribbon {
        std::vector<Vec2> way; ///< The places of its head, one for each tick.
        int born;
        int seenAt;
        int style;
        double hue;
    };

    void extendRibbons(const BulletField& bullets, const std::vector<BulletStyle>& styles, int tick);

    std::map<std::uint32_t, Ribbon> ribbons; ///< By their bullets' serial numbers.
    std::vector<LaserPath> laid;
};

} // namespace shotglass
