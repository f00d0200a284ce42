#pragma once

#include "core/attachment/carried.h"
#include "core/flight/collisions.h"

namespace shotglass {

/// What bullets leave behind. It is cosmetic, and past a budget new bullets go without.
class BulletTrails {
public:
    /// How many bullets can have this at once, if they have no other.
    static double mostOf(const Attachment& trail);

    /// Call it after the bullets' step.
    void follow(const BulletField& bullets, const std::vector<BulletStyle>& styles, const std::vector<Impact>& impacts,
                int tick);
    /// For a bullet that has just been fired.
    void start(const BulletField& bullets, std::size_t index, const BulletStyle& style, int tick);
    /// The tick may lie between two.
    void draw(double tick, DrawList& list) const;

private:
    struct Trailing {
        Carried carried;
        std::shared_ptr<const Bullet> bullet;
        double weight;
        int seenAt;
    };

    std::map<std::uint32_t, Trailing> trails; ///< By their bullets' serial numbers.
    double weight = 0;
};

} // namespace shotglass
