#pragma once

#include "core/arena/rules/encounter.h"
#include "core/arena/rules/input.h"
#include "core/pattern/pattern_flight.h"

namespace shotglass {

/// What a player must keep away from, around a line: a bullet's last move, a piece of a laser, or a foe's body.
struct Hazard {
    enum class Kind {
        Hurts,
        Blocks, ///< It does no harm, but no way leads through it: a foe's body.
        Warns,  ///< It does not hurt yet, and may never: a laser's warning, or a bullet that has not moved.
    };

    Vec2 from;
    Vec2 to;
    double fromRadius;
    double toRadius = fromRadius;
    Vec2 step{0}; ///< How far it seems to move in a tick.
    Kind kind = Kind::Hurts;

    /// From a point to its edge; negative inside it.
    double gapTo(Vec2 point) const {
        const double along = nearestFraction(from, to - from, point);
        return glm::distance(point, from + (to - from) * along) - glm::mix(fromRadius, toRadius, along);
    }
};

/// A pattern or a fight at one tick, with a player that nothing hits, so that every bullet flies on.
class Course {
public:
    /// What stays the same throughout.
    struct Rules {
        Box area; ///< For the player's centre.
        std::vector<Box> walls;
        double speed = 0;
        double radius = 0;
        int graceTicks = 0;
        bool reacts = false; ///< What is fired may depend on where the player is.
        bool hasBodies = false;

        /// All that a player can get to in so many ticks, and a little more.
        Box withinReach(Vec2 at, int ticks) const {
            return Box::around(area.nearest(at), Vec2(speed * toSeconds(ticks + 1) + 8)).within(area);
        }
    };

    virtual ~Course() = default;
    virtual std::unique_ptr<Course> copy() const = 0;
    /// One tick, in which the player comes as near to a point as it can. Gives the buttons that it took.
    virtual int stepTowards(Vec2 wanted) = 0;
    /// Puts the player elsewhere at once.
    virtual void place(Vec2 at) = 0;
    virtual Vec2 player() const = 0;
    virtual Rules rules() const = 0;
    /// Those that hurt are just what the simulation tested bodies against in this tick. Throws if the patterns have run
    /// away.
    virtual std::vector<Hazard> hazards() const = 0;
};

struct Dodger {
    Vec2 start{0};
    double speed = 200;
    double radius = 3;
};

/// The player keeps as far from the edges as in an arena, and starts at the nearest such place. Bullets past the edges
/// are kept while they could touch the player, or one of radius `widest`.
std::unique_ptr<Course> courseOf(std::shared_ptr<const Pattern> pattern, const Dodger& dodger, double rank,
                                 double widest = 0);
/// The player does not fire, so a phase lasts until it times out.
std::unique_ptr<Course> courseOf(std::shared_ptr<const Arena> arena, const Start& start);

} // namespace shotglass
