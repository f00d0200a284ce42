#pragma once

#include "core/bullet/bullet.h"

#include <span>

namespace shotglass {

struct Laser {
    static constexpr const char* kind = "laser";
    enum class Path { Straight, Curved };
    /// A straight one thins out for this long after its end, and is harmless then.
    static constexpr int fadeTicks = 12;

    Path path = Path::Straight;
    double width = 16;
    double length = 2000;
    double trail = 0.6;
    double flare = 1;
    double noise = 0.5;
    double noiseSize = 60;
    double noiseSpeed = 600;
    Ref<Ramp> ramp;
    double hue = 0;
    Blend blend = Blend::Additive;
    Finish finish;
    double warning = 0.8;
    Bullet::Side side = Bullet::Side::Enemy;
    double damage = 1;
    double hitWidth = 10;

    static const Fields& fields();
    Burdens<Laser> burdens() const;
    /// The cost of `count` such lasers at once, each no longer than `reach`.
    Cost crowdCost(double count, double reach) const;

    bool isStraight() const { return path == Path::Straight; }
    int warningTicks() const { return toTicks(warning); }
    int trailTicks() const { return std::max(toTicks(trail), 2); }
    /// An unseen bullet with the laser's side, damage and hit radius. A curved laser follows it.
    const std::shared_ptr<const Bullet>& head() const;

    Memo<const Bullet> madeHead;
};

/// Where one laser lies in a tick.
struct LaserPath {
    struct Node {
        Vec2 at;
        double width = 1; ///< As a share of the laser's. It is negative past a focus.
    };

    /// A ribbon widens over the first ticks of its way.
    static constexpr int sourceTicks = 6;

    /// The path of a curved laser, from its head's places, oldest first. The last place is `since` ticks old.
    static LaserPath behind(const Laser& laser, std::span<const Vec2> way, int since);
    bool hurts(const Laser& laser) const {
        return !laser.isStraight() || (age >= laser.warningTicks() && left > Laser::fadeTicks);
    }

    std::vector<Node> nodes;
    int style = 0;
    double hue = 0;
    int age = 0;        ///< In ticks.
    int left = 0;       ///< Ticks until a straight one is gone.
    bool lands = false; ///< It ends on a wall or a body, or its head still flies.
};

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Laser> laser);

} // namespace shotglass
