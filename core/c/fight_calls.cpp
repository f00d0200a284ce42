#include "core/arena/staging/scenery.h"
#include "core/c/bullet_set.h"
#include "core/live/live_fight.h"

namespace shotglass::c {

namespace {

class FightEffect : public BulletSet, public InArena {
public:
    static constexpr const char* sort = "fight";

    FightEffect(const Linked<Arena>& arena, const Start& start)
        : fight(arena, start, live), playerAt(arena->player.at) {
        tellAll(fight.opening);
    }

    const Encounter& encounter() const override { return fight.encounter; }
    void describe(sg_status& status) const override {
        status.player_x = playerAt.x;
        status.player_y = playerAt.y;
        status.outcome = outcome();
    }
    void damage(int foe, double amount) {
        tell(encounter(), fight.damage(foe, amount).events);
        tellOutcome(encounter(), outcome());
    }

    LiveFight fight;
    Vec2 playerAt;
    std::optional<Vec2> radiusAndGraze; ///< Unset, they are the arena's.

private:
    int outcome() const { return encounter().hasFoes() && !encounter().anyFoeLeft() ? SG_IS_WON : SG_PLAYING; }
    void tellAll(const StepEvents& happened) {
        tellShots(happened.impacts);
        tell(encounter(), happened.events);
        tellOutcome(encounter(), outcome());
    }
    void fly() override { tellAll(fight.step(playerAt)); }
    std::vector<Box> walls() const override { return fight.preset->wallBoxes(); }
    std::optional<Body> player() const override {
        const Player& rules = fight.preset->player;
        const Vec2 size = radiusAndGraze.value_or(Vec2(rules.radius, rules.graze));
        return size.x < 0 ? std::nullopt : std::optional(Body{{playerAt, size.x, false, playerId}, size.y});
    }
    DrawList drawn(View& view) override {
        catchUp();
        DrawList list = view.everything();
        if (view.part == SG_MAIN)
            fight.draw(list, view.back);
        if (view.part == SG_GROUND)
            fight.drawGround(list, view.back);
        if (view.part == SG_SKY) {
            list.background = fight.preset->look.background;
            drawBackground(fight.preset->look, encounter().tick(), list);
        }
        return list;
    }
};

} // namespace

extern "C" {

SG_API sg_handle sg_fight_create(sg_handle arena, int32_t phase, double rank) {
    return handleFrom(__func__, [&] {
        return std::make_shared<FightEffect>(the<Preset>(arena).as<Arena>(), checkedStart(phase, rank));
    });
}

SG_API int32_t sg_fight_set_rank(sg_handle fight, double rank) {
    return numberFrom(__func__, [&] { the<FightEffect>(fight).fight.encounter.setRank(checkedStart(0, rank).rank); });
}

SG_API int32_t sg_fight_set_player(sg_handle fight, double x, double y, double radius, double graze) {
    return numberFrom(__func__, [&] {
        FightEffect& effect = the<FightEffect>(fight);
        const Vec2 size(checked("radius", radius), checked("graze", graze, 0));
        effect.playerAt = checked("place", {x, y});
        effect.radiusAndGraze = size;
    });
}

SG_API int32_t sg_fight_shoot(sg_handle fight, double angle) {
    return numberFrom(__func__, [&] { the<FightEffect>(fight).fight.firesAlong = direction(checked("angle", angle)); });
}

SG_API int32_t sg_fight_damage(sg_handle fight, int32_t foe, double amount) {
    return numberFrom(__func__, [&] { the<FightEffect>(fight).damage(foe, checked("amount", amount, 0, 1e300)); });
}
}

} // namespace shotglass::c
