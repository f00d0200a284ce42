#pragma once

#include "core/base/copy_on_write.h"
#include "core/base/random.h"
#include "core/bullet/bullet_crowd.h"
#include "core/flight/proximity_grid.h"
#include "core/laser/laser.h"

#include <climits>
#include <span>

namespace shotglass {

/// What the bullets of one `style` are.
struct BulletStyle {
    std::shared_ptr<const Bullet> bullet;
    bool hostile = true;
    std::shared_ptr<const Laser> laser; ///< If set, `bullet` is its unseen head.
    bool isScripted = false;            ///< A BulletML script fires it.
};

struct BulletMotion;

/// Live bullets, as a structure of arrays.
class BulletField {
public:
    struct Shot {
        Vec2 position{0};
        Vec2 heading{1, 0};
        double speed = 0;
        double acceleration = 0;
        Vec2 turnPerTick{1, 0};
        int born = 0; ///< A tick, like `expires`.
        int expires = INT_MAX;
        int style = 0;
        double hue = 0;
        double power = 1;
    };
    using Detail = BulletDetail;

    /// What a handle from `track` knows of its bullet.
    struct Tracked {
        std::int32_t index; ///< -1 once the bullet is gone.
        float bend;         ///< Degrees by which lenses have turned it.
    };

    struct Added {
        Shot shot;
        std::uint32_t serial;
    };
    struct Candidate {
        std::uint32_t index;
        ProximityGrid::Mask closeBy;
    };

    std::size_t size() const { return columns->size(); }
    /// Does nothing once the limit of live bullets is reached.
    void add(const Shot& shot);
    /// The last bullet takes the place of the one removed.
    void remove(std::size_t index) { removeEach({&index, 1}); }
    /// A field without bullets, whose serial numbers go on from this one's.
    BulletField emptied() const;
    void expire(int tick);
    /// Moves every bullet by one tick, and lists those that left the bounds or may have met something.
    /// Unless the bounds are walls, pass `openAtTick`: bullets that may return can then be left off the list.
    std::vector<Candidate> move(const ProximityGrid& grid, std::optional<int> openAtTick = {});
    /// False if a bullet is sure to stay outside for the rest of its life. Steps that are still to come may do
    /// anything.
    bool mayReturn(std::size_t i, const Box& bounds, int tick) const;

    Vec2 position(std::size_t i) const { return {columns->x[i], columns->y[i]}; }
    Vec2 facing(std::size_t i) const { return {columns->headingX[i], columns->headingY[i]}; }
    /// The direction in which a bullet travels, of length 1.
    Vec2 heading(std::size_t i) const { return facing(i) * (speedOf(i) < 0 ? -1.0 : 1.0); }
    Vec2 lastStep(std::size_t i) const { return facing(i) * (speedOf(i) * tickSeconds); }
    /// In pixels a second; negative for a bullet that flies backwards.
    double speedOf(std::size_t i) const { return columns->speed[i]; }
    /// The few bullets whose last move may have touched a box, from the last to the first.
    std::vector<std::uint32_t> closeTo(const Box& box) const;
    void setSpeed(std::size_t i, double speed) { columns.change().speed[i] = static_cast<float>(speed); }
    float boostOf(std::size_t i) const { return columns->boost[i]; }
    void multiplyBoost(std::size_t i, double gain);
    int expiryOf(std::size_t i) const { return columns->expiries[i]; }
    void redirect(std::size_t i, Vec2 to, Vec2 travelling);
    void steer(std::size_t i, Vec2 facing, double newSpeed, Vec2 turnPerTick, double gainPerTick);
    /// A handle that follows a bullet as others are removed, until it is released.
    int track(std::size_t i);
    void release(int handle);
    /// Makes a bullet's handle report it as gone, though the bullet stays.
    void untrack(std::size_t i);
    Tracked& tracked(int handle) { return handles[handle]; }
    const Tracked& tracked(int handle) const { return handles[handle]; }
    Detail& detail(std::size_t i) { return columns.change().details[i]; }
    const Detail& detail(std::size_t i) const { return columns->details[i]; }
    BulletRecord& record(std::size_t i) { return columns.change().records[i]; }
    const BulletRecord& record(std::size_t i) const { return columns->records[i]; }
    /// Starts to fetch all of a bullet from memory.
    void prefetchBullet(std::size_t i) const;
    void digest(Digest& into) const;

    /// `boosted` colours the player's bullets that have passed a lens. `back` is a share of the last move to take back.
    BulletDraw draw(const std::vector<BulletStyle>& styles, int tick, const std::optional<BoostColors>& boosted = {},
                    double back = 0, bool prefersCrowd = false) const;
    std::uint32_t lastSerial() const { return columns->nextSerial - 1; }

    /// If set, each bullet that is added is noted here, for the owner to take.
    std::optional<std::vector<Added>> added;

private:
    /// The indices go from the highest to the lowest.
    void removeEach(std::span<const std::size_t> falling);
    void noteExpiry(std::size_t index, int tick);
    BulletMotion motionFrom(std::size_t i) const;
    std::array<AlignedFloats*, 9> floatColumns();

    CopyOnWrite<BulletColumns> columns; ///< Draw lists share them.
    AlignedFloats speedGain, turnCos, turnSin;
    std::vector<Tracked> handles;
    std::vector<int> freeHandles;
    std::vector<int> soonestInGroup; ///< For each few bullets in a row, a tick before which none of them expires.
};

} // namespace shotglass
