#pragma once

#include "core/arena/rules/arms.h"
#include "core/arena/rules/encounter.h"
#include "core/arena/staging/stage_options.h"
#include "core/attachment/socket_effects.h"
#include "core/flight/burst_field.h"
#include "core/trail/wake.h"

namespace shotglass {

/// How the foes look, and the player where there is one: their sprites, shields, trails and explosions.
class Figures {
public:
    /// A boss shakes and burns for this long before it bursts.
    static constexpr int bossDeathTicks = 80;

    /// At the start, and after an edit.
    void fit(const Encounter& encounter, const Actor* player = nullptr);
    /// After each step.
    void follow(const Encounter& encounter, const std::vector<Event>& events, const Actor* player = nullptr);
    /// Starts to turn every sprite into the next tiling.
    void morph(int tick);
    /// Puts a sprite or a text in the tiling that has been morphed to.
    SpriteDraw::Pose morphed(SpriteDraw::Pose pose, const Sprite& sprite, int tick) const;

    /// Where an actor was a share of a tick ago.
    Vec2 placeOf(const Actor& actor, double back) const { return actor.position - traces.at(actor.id).lastStep * back; }

    /// Those that have not been picked up.
    void drawItems(const Encounter& encounter, const Arms& arms, DrawList& list) const;
    void drawTrail(const Arena& arena, const Actor& actor, double back, DrawList& list) const;
    void draw(const Encounter& encounter, const Actor& actor, const StageOptions& options, DrawList& list) const;

    /// The explosions. The owner draws them, and may add bursts of its own.
    BurstField bursts;

private:
    /// What an actor has gathered: the light on its shield, the trail behind it, and what its sockets carry.
    struct Traces {
        ShieldGrid grid;
        Wake wake;
        std::optional<Vec2> lastPlace = {}; ///< Unset while it is not alive.
        Vec2 lastStep{0};
        SocketEffects sockets = {};
    };

    void followBossDeath(const Encounter& encounter, const Actor& boss);

    std::map<int, Traces> traces; ///< By the actor's id.
    std::shared_ptr<const Arena> fitted;
    int startedAt = never;
    int morphedAt = never;
    int morphs = 0;
};

/// The player, if there is one, and then the foes.
std::vector<const Actor*> actorsOf(const Encounter& encounter, const Actor* player);

} // namespace shotglass
