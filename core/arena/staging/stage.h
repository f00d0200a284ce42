#pragma once

#include "core/arena/rules/world.h"
#include "core/draw/draw_list.h"
#include "core/flight/burst_field.h"
#include "core/trail/wake.h"

namespace shotglass {

/// How an arena is shown. None of it changes play.
struct StageOptions {
    bool wobble = true;
    bool flicker = true;
    bool hud = true;
    bool arriving = true;   ///< Sprites teleport in at the start.
    bool hitCircle = false; ///< The player's, which otherwise shows only in focus.
    bool hitBoxes = false;
    bool paths = false;
    bool sightCones = false;
    bool fillsTarget = false; ///< Leaves out a low-resolution screen, if the arena can do without it.

    Int2 screenFor(const ArenaLook& look, Int2 target) const {
        return fillsTarget && look.pixel > 0 ? Int2(0) : look.screenFor(target);
    }
};

/// The cosmetic side of an arena: it reads the world after each step, and draws it.
class Stage {
public:
    /// In the arcade style, a boss shakes and burns for this long before it bursts.
    static constexpr int deathTicks = 80;

    explicit Stage(const World& world) { fit(world); }

    void follow(const World& world, const Input& input);
    /// Makes room for the actors and takes the walls, at the start and after an edit.
    void fit(const World& world);
    /// `list`'s camera gives the place and the zoom, the arena the angles.
    void draw(const World& world, const StageOptions& options, DrawList& list) const;
    // Parts of that, for a game that draws the rest.
    static void drawFloor(const World& world, DrawList& list);
    void drawWalls(const World& world, DrawList& list) const;
    void drawActor(const World& world, int id, const StageOptions& options, DrawList& list) const;
    void drawExplosions(const World& world, DrawList& list) const;
    /// Puts a sprite or a text in the tiling that the player has morphed to.
    SpriteDraw::Pose morphed(SpriteDraw::Pose pose, const Sprite& sprite, int tick) const;

    /// The screen rectangle that holds the arena at zoom 1.
    static Box boundsOf(const Arena& arena);
    /// A flat camera with the arena's angles.
    static Camera angled(const Camera& flat, const Arena& arena);

private:
    /// What an actor has gathered: the light on its shield, and the trail behind it.
    struct ActorEffects {
        ShieldGrid grid;
        Wake wake;
    };
    /// The sparks of one event.
    struct Shower {
        Event event;
        int tick;
        std::uint32_t seed;
    };

    void startShower(const World& world, const Event& event, int debris);
    void followDeath(const World& world);
    void followLenses(const World& world);
    static void drawBackground(const World& world, DrawList& list);
    void drawItems(const World& world, DrawList& list) const;
    void drawGround(const World& world, DrawList& list) const;
    void drawSparks(const World& world, DrawList& list) const;

    std::vector<ActorEffects> effects;
    std::deque<Shower> showers;
    BurstField bursts;
    std::map<int, int> crossedAt; ///< For each lens, by the tick of its placing.
    Vec2 bombPlace{0};
    std::shared_ptr<const MeshDraw::Mesh> walls;
    std::shared_ptr<const Arena> built;
    int startedAt = never;
    int wobbledAt = never;
    int morphedAt = never;
    int morphs = 0;
};

} // namespace shotglass
