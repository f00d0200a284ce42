#pragma once

#include "core/arena/route.h"
#include "core/pattern/pattern.h"
#include "core/shield/shield.h"
#include "core/trail/trail.h"

namespace shotglass {

/// The side of a sprite that is turned to where its owner faces.
enum class Front { None, Top, Bottom, Left, Right };

/// What the player and a foe both have.
struct Body {
    Vec2 at{0}; ///< Where it starts.
    double health = 0;
    double radius = 0;
    Ref<Sprite> sprite;
    Ref<Shield> shield;
    Ref<Trail> trail;
    Front front = Front::None;
};

/// A placed enemy, a member of a wave or the boss. Play and drawing know no other sort.
struct Foe : Body {
    enum class Move {
        Chase,  ///< It walks towards the player, round the walls.
        Circle, ///< It flies to a closed route, and then round it.
        Pass,   ///< It arrives at the start of an open route, and leaves at its end.
    };
    struct Gun {
        std::shared_ptr<const Pattern> pattern;
        int firstStyle = 0; ///< Among those of its `Cast`.
    };
    struct Phase {
        std::string name;
        double below = 1;   ///< It begins when this share of the health is left.
        double timeout = 0; ///< In seconds, after which the next begins. At 0 there is none.
        bool cancels = false;
        std::vector<Gun> guns;
        Move move = Move::Chase;
        std::shared_ptr<const Route> route;
        double speed = 0;
        Color color; ///< Of a teapot.
    };
    struct Sight {
        double range;
        double cone; ///< Its full angle.
    };
    struct Teapot {
        double size;
        double pixelSize;
    };

    /// By its health alone, from 0.
    int phaseAt(double healthLeft) const;

    int score = 0;
    bool isBoss = false; ///< It has a health bar and a long death, and rests once the player is down.
    bool waits = false;  ///< It sleeps until it is hit, or the foes that do not wait are gone.
    int arrivesAt = 0;   ///< In ticks from the start, if it passes.
    bool aims = false;
    bool fromRim = false;
    int seed = 0;
    std::uint32_t shooter = 0; ///< As for a `Muzzle`.
    double turnRate = 0;
    double keepDistance = 0;
    std::optional<Sight> sight;   ///< Without it, it always knows where the player is.
    std::optional<Teapot> teapot; ///< Drawn in place of a sprite.
    std::vector<Phase> phases{Phase{}};
};

} // namespace shotglass
