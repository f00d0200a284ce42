#pragma once

#include <shotglass/frame.h>

namespace shotglass::live {

enum class Side { Player, Enemy };

/// What a bullet's animation depends on. Times are in seconds.
struct Life {
    double age = 0;
    double left = 3600; ///< Until the game removes it.
    double speed = 200;
};

class Bullet {
public:
    Bullet(Library& library, const std::string& path);

    double damage() const;
    double hitRadius() const;
    /// For a bullet that the game moves itself. Calls in a row make one batch.
    void draw(Frame& frame, Point at, double angle = 0, double addedHue = 0) const;
    /// The same, animated.
    void drawLiving(Frame& frame, Point at, double angle, const Life& life, double addedHue = 0) const;

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

/// A muzzle flash, an impact or an explosion, for `Bullets::setOff`.
class Burst {
public:
    Burst(Library& library, const std::string& path);

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

/// A bullet that the game moves itself, as a lens sees it.
struct Projectile {
    Point at;
    Point velocity;
    double damage = 1;
};

class Lens {
public:
    /// The lenses of the preset's diagram, where they stand in it.
    Lens(Library& library, const std::string& path);
    /// The preset's `play` lens, put down with its axis along `angle`.
    Lens(Library& library, const std::string& path, Point at, double angle);

    /// Call it after moving a projectile in a straight line from `from`. Returns whether it passed through.
    bool bend(Projectile& projectile, Point from) const;
    void draw(Frame& frame) const;

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

struct Shot {
    Point at;
    double angle = 0;
    double speed = 200;
    double acceleration = 0;
    double turnRate = 0;
    double lifetime = 10;
    double addedHue = 0;
    double power = 1; ///< Multiplies the preset's damage.
};

/// A disc that bullets of the other side hit.
struct Body {
    int id = 0; ///< The game's own, from 0 up.
    Side side = Side::Player;
    Point at;
    double radius = 0;
};

/// What bullets can meet in a tick.
struct Surroundings {
    std::vector<Body> bodies = {};
    std::vector<Rect> walls = {};
    std::vector<const Lens*> lenses = {};
};

struct Hit {
    static constexpr int wall = -1;

    int id = wall;
    Point at;
    Point heading; ///< Of length 1.
    double damage = 0;
};

/// Names a bullet among all that one Bullets has had.
using BulletId = std::uint32_t;
constexpr BulletId noBullet = UINT32_MAX;

/// A bullet as it was when it was found.
struct Flying {
    BulletId id = noBullet;
    Point at;
    Point heading; ///< Of length 1.
    double damage = 0;
};

/// Any mix of flying bullets, and the bursts that they set off.
class Bullets {
public:
    /// Bullets outside `bounds` are gone, unless they may still come in.
    explicit Bullets(Rect bounds);

    /// To follow a camera, call it in every tick.
    void setBounds(Rect bounds);
    void fire(const Bullet& bullet, const Shot& shot);
    BulletId lastFired() const;
    /// One tick. A bullet that hits is gone.
    std::vector<Hit> step(const Surroundings& surroundings = {});
    /// For each hit of the last step, the bullet that made it, or `noBullet` for a laser.
    const std::vector<BulletId>& hitters() const;

    // These act on the bullets of one side whose last move touched a circle, and give them. Lasers hit only bodies.
    /// Removes them, each with its impact.
    std::vector<Flying> collide(Point centre, double radius, Side side = Side::Enemy);
    /// Each bullet grazes once.
    std::vector<Flying> graze(Point centre, double radius, Side side = Side::Enemy);
    /// Removes them, each with its cancel burst.
    std::vector<Flying> cancelWithin(Point centre, double radius, Side side = Side::Enemy);
    /// Sends the enemy's straight away from the centre, as the player's.
    std::vector<Flying> reflect(Point centre, double radius);

    /// Plays a burst once, or until `stopBursts` if it loops.
    void setOff(const Burst& burst, Point at, double angle = 0, double scale = 1, double addedHue = 0);
    void stopBursts();
    /// Removes every bullet, each with its cancel burst.
    void cancel();
    void clear();
    std::size_t size() const;
    std::vector<Point> positions() const;
    void draw(Frame& frame) const;
    /// For more than 60 frames a second: draws the bullets a share of the way through their last move, from 0 to 1.
    void drawBetweenTicks(Frame& frame, double share) const;

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

/// One emitter of a pattern.
class Pattern {
public:
    /// Emitters with different seeds jitter differently.
    Pattern(Library& library, const std::string& path, std::uint32_t seed = 0);

    /// One tick: fires what is due. Aimed layers point at `target`, and fans along `facing`.
    /// Bullets that aim or home follow the `target` that was last given for their Bullets.
    /// If a script runs away, this or the Bullets' step clears the bullets and throws std::runtime_error.
    void step(Bullets& bullets, Point at, Point target, double facing = 90);
    /// From 0, easy, to 1, hard; it starts at 0.5. Bullets that are in flight keep theirs.
    void setRank(double rank);
    void restart();

private:
    struct State;
    detail::Hidden<State> state;
};

/// One laser that the game holds. Patterns fire their own.
class Laser {
public:
    Laser(Library& library, const std::string& path);

    /// A straight one warns, burns for so long, and fades. A curved one leaves with the next step, and flies that long.
    void fire(double seconds);
    void stop();
    bool firing() const;
    /// Call it before each step of the bullets. Only a curved one has a speed.
    void step(Bullets& bullets, Point at, double angle, double speed = 200);

private:
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
