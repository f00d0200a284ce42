#pragma once

#include "core/trail/trail.h"

#include <deque>

namespace shotglass {

/// The particles that one emitter has left behind. Times are seconds, places are on screen.
class Wake {
public:
    struct Particle {
        Vec2 position;
        double age;
        double size;
        double weight;
    };

    /// The wake of the trail's own path at a time. Its cost does not grow with the time.
    static Wake alongPath(const Trail& trail, double seconds, std::optional<Vec2> groundVelocity = {});
    /// Whether the emitter has stopped at the end of that path by then.
    static bool isPastEnd(const TrailPath& path, double seconds);
    static double lapSeconds(const TrailPath& path);

    explicit Wake(Vec2 start = Vec2(0), double seconds = 0, Vec2 groundVelocity = Vec2(0))
        : at(start), now(seconds), scroll(groundVelocity) {}

    /// Moves the emitter in a straight line, leaving a particle at each multiple of the spacing.
    void moveTo(const Trail& trail, Vec2 position, double seconds);
    /// Puts the emitter somewhere, leaving nothing on the way.
    void jumpTo(Vec2 position);
    /// A tick or more with no emitter.
    void fadeTo(const Trail& trail, double seconds);
    /// From now on.
    void setScroll(Vec2 groundVelocity);
    /// The live particles, oldest first.
    std::vector<Particle> particles(const Trail& trail) const;
    /// The particles and stamps on a buffer whose first texel starts at `corner`.
    Raster<std::uint8_t> buffer(const Trail& trail, Vec2 corner, Int2 size) const;
    /// The output for as much of the wake as lies in `visible`, unless it is a ribbon.
    TrailDraw output(const std::shared_ptr<const Trail>& trail, const Box& visible) const;
    /// Adds it to ribbons of its trail, as it was a moment ago.
    void addRibbon(RibbonDraw& ribbons, double hue = 0, double secondsBack = 0) const;
    /// In any style.
    void draw(const std::shared_ptr<const Trail>& trail, const Box& visible, DrawList& list, double lift = 0,
              double secondsBack = 0) const;

    Vec2 at;
    Vec2 heading{1, 0};
    bool stamped = true;

private:
    struct Birth {
        Vec2 onGround;
        double time;
        std::uint32_t number;
        bool followsJump = false;
    };
    /// Over the ground.
    struct Move {
        Vec2 end{0};
        Vec2 step{0};
        double seconds = 0;
    };

    void travel(const Trail& trail, Vec2 position, double seconds, double keepFrom);

    Vec2 groundAt(double seconds) const { return groundAtZero + scroll * seconds; }

    double now;
    Vec2 scroll;
    Vec2 groundAtZero{0};
    double travelled = 0;
    bool started = false;
    bool hasJumped = false;
    Move lastMove;
    double movedAt = -1e9; ///< When that ended.
    std::deque<Birth> births;
};

} // namespace shotglass
