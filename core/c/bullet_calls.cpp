#include "core/c/bullet_set.h"
#include "core/live/live_guns.h"

// Sets of bullets, and the patterns and beams that fire into them.
namespace shotglass::c {

namespace {

class PatternGun : public Gun {
public:
    static constexpr const char* sort = "pattern";

    explicit PatternGun(const Linked<Pattern>& preset) : live{preset, {.aim = aim}} { turn = live.muzzle.facing; }

    void retire() override { isStopped = true; }
    bool fire(LiveBullets& bullets) override {
        live.muzzle.at = at;
        live.muzzle.facing = turn;
        // One that the bundle no longer has rests, in case it comes back.
        if (!isStopped && live.preset.slot()->isForNewEffects)
            live.fire(bullets);
        return !isStopped;
    }

    std::shared_ptr<std::optional<Vec2>> aim = std::make_shared<std::optional<Vec2>>();
    LivePattern live;

private:
    bool isStopped = false;
};

class BeamGun : public Gun {
public:
    static constexpr const char* sort = "beam";

    explicit BeamGun(const Linked<Laser>& preset) : live{preset} {}

    void retire() override { live.stop(); }
    bool fire(LiveBullets& bullets) override {
        live.fire(bullets, {.position = at, .heading = turn, .hue = hue}, bullets.tick);
        return live.isFiring();
    }

    LiveLaser live;
    double hue = 0;
};

/// Whether it is hostile; nothing for its preset's side.
std::optional<bool> checkedSide(std::int32_t side) {
    checked("side", side, SG_PRESETS_SIDE, SG_PLAYER);
    return side == SG_PRESETS_SIDE ? std::nullopt : std::optional(side == SG_ENEMY);
}

/// Any longer time is as good as for ever.
double checkedSeconds(const char* name, double seconds) {
    return checked(name, std::min(seconds, largestGameNumber), 0);
}

void requireSound(const sg_bullet& bullet) {
    if (bullet.is_gone != 0)
        return;
    checked("a bullet's place", {bullet.x, bullet.y});
    checked("a bullet's heading", {bullet.heading_x, bullet.heading_y});
    checked("a bullet's speed", bullet.speed);
    checked("a bullet's damage", bullet.damage, -1e300, 1e300);
    checked("a bullet's hue", bullet.hue);
    checked("a bullet's side", bullet.side, SG_ENEMY, SG_PLAYER);
}

} // namespace

extern "C" {

SG_API sg_handle sg_bullets_create(void) {
    return handleFrom(__func__, [&] { return std::make_shared<BulletSet>(); });
}

SG_API int32_t sg_set_bounds(sg_handle bullets, double left, double top, double right, double bottom) {
    return numberFrom(__func__, [&] { the<BulletSet>(bullets).live.setBounds(checkedBox(left, top, right, bottom)); });
}

SG_API int32_t sg_set_edges(sg_handle bullets, double left, double top, double right, double bottom) {
    return numberFrom(__func__, [&] {
        const Box edges = checkedBox(left, top, right, bottom);
        the<BulletSet>(bullets).live.obstacles.edges = edges.empty() ? std::nullopt : std::optional(edges);
    });
}

SG_API int32_t sg_set_bodies(sg_handle bullets, const sg_body* bodies, int32_t count, const sg_point* points,
                             int32_t point_count) {
    return numberFrom(__func__, [&] {
        the<BulletSet>(bullets).setBodies(arrayOf("bodies", bodies, count), arrayOf("points", points, point_count));
    });
}

SG_API int32_t sg_set_lenses(sg_handle bullets, const sg_handle* lenses, int32_t count) {
    return numberFrom(__func__, [&] {
        std::vector<std::shared_ptr<const LensEffect>> listed;
        for (const sg_handle lens : arrayOf("lenses", lenses, count))
            listed.emplace_back(objectOf(lens, LensEffect::sort), &the<LensEffect>(lens));
        the<BulletSet>(bullets).lenses = std::move(listed);
    });
}

SG_API uint32_t sg_fire(sg_handle bullets, sg_handle preset, double x, double y, double angle, double speed,
                        double acceleration, double turn_rate, double lifetime, double hue, int32_t side) {
    return guarded(__func__, std::uint32_t{0}, [&] {
        LiveBullets& live = the<BulletSet>(bullets).live;
        const Preset& fired = the<Preset>(preset);
        if (fired.kind() != Laser::kind)
            fired.as<Bullet>();
        else if (fired.as<Laser>()->isStraight())
            throw std::invalid_argument(inQuotes(fired.name) + " is a straight laser, which is fired as a beam");
        if (live.barrage.bullets.size() >= limits::liveObjects)
            throw Error("past the limit of 2,000,000 live bullets");
        const std::optional<bool> hostile = checkedSide(side);
        const int style = live.firstStyleOf(fired.slot);
        live.add({.position = checked("place", {x, y}),
                  .heading = direction(checked("angle", angle)),
                  .speed = checked("speed", speed),
                  .acceleration = checked("acceleration", acceleration),
                  .turnPerTick = direction(checked("turn_rate", turn_rate) * tickSeconds),
                  .style = hostile ? live.onSide(style, *hostile) : style,
                  .hue = checked("hue", hue)},
                 checkedSeconds("lifetime", lifetime));
        return live.barrage.bullets.lastSerial() + 1;
    });
}

SG_API int32_t sg_set_off(sg_handle bullets, sg_handle burst, double x, double y, double angle, double scale,
                          double hue, int32_t seed) {
    return numberFrom(__func__, [&] {
        LiveBullets& live = the<BulletSet>(bullets).live;
        live.setOff(the<Preset>(burst).as<Burst>(),
                    {.at = checked("place", {x, y}),
                     .heading = direction(checked("angle", angle)),
                     .scale = checked("scale", scale, 0),
                     .hue = checked("hue", hue)},
                    seed < 0 ? std::nullopt : std::optional<std::uint32_t>(seed));
    });
}

SG_API int32_t sg_stop_bursts(sg_handle bullets) {
    return numberFrom(__func__, [&] {
        LiveBullets& live = the<BulletSet>(bullets).live;
        live.bursts.stopLoops(live.tick);
    });
}

SG_API sg_handle sg_pattern_create(sg_handle bullets, sg_handle pattern, double x, double y) {
    return handleFrom(__func__, [&] {
        auto gun = std::make_shared<PatternGun>(the<Preset>(pattern).as<Pattern>());
        gun->at = checked("place", {x, y});
        the<BulletSet>(bullets).enlist(gun);
        return gun;
    });
}

SG_API int32_t sg_pattern_aim(sg_handle pattern, double x, double y) {
    return numberFrom(__func__, [&] { *the<PatternGun>(pattern).aim = checked("target", {x, y}); });
}

SG_API int32_t sg_pattern_set_rank(sg_handle pattern, double rank) {
    return numberFrom(__func__, [&] { the<PatternGun>(pattern).live.muzzle.rank = checked("rank", rank, 0, 1); });
}

SG_API sg_handle sg_beam_create(sg_handle bullets, sg_handle laser, double x, double y, double angle, double seconds,
                                double hue, int32_t side) {
    return handleFrom(__func__, [&] {
        auto gun = std::make_shared<BeamGun>(the<Preset>(laser).as<Laser>());
        if (!gun->live.preset->isStraight())
            throw std::invalid_argument(inQuotes(the<Preset>(laser).name) +
                                        " is a curved laser, which is fired as a bullet");
        gun->place(checked("place", {x, y}), checked("angle", angle));
        gun->hue = checked("hue", hue);
        gun->live.hostile = checkedSide(side);
        gun->live.start(checkedSeconds("seconds", seconds));
        the<BulletSet>(bullets).enlist(gun);
        return gun;
    });
}

SG_API int32_t sg_beam_stop(sg_handle beam) {
    return numberFrom(__func__, [&] { the<BeamGun>(beam).live.stop(); });
}

SG_API int32_t sg_beam_is_on(sg_handle beam) {
    return numberFrom(__func__, [&] { return the<BeamGun>(beam).live.isFiring(); });
}

SG_API int32_t sg_bullet_set(sg_handle bullets, const sg_bullet* changed, int32_t count) {
    return numberFrom(__func__, [&] {
        BulletSet& set = the<BulletSet>(bullets);
        const std::span<const sg_bullet> all = arrayOf("changed", changed, count);
        std::ranges::for_each(all, requireSound);
        for (const sg_bullet& bullet : all)
            set.change(bullet);
    });
}

SG_API int32_t sg_burst_count(sg_handle bullets) {
    return numberFrom(__func__, [&] { return the<BulletSet>(bullets).live.bursts.size(); });
}

SG_API int32_t sg_sweep(sg_handle bullets, int32_t action, double x, double y, double radius, int32_t side,
                        const sg_bullet** list) {
    static_assert(SG_REFLECT == static_cast<int>(LiveBullets::Action::Reflect));
    return listFrom(__func__, list, [&](std::vector<sg_bullet>& taken) {
        constexpr double everywhere = 1e18;
        BulletSet& set = the<BulletSet>(bullets);
        checked("action", action, SG_COLLIDE, SG_REFLECT);
        checked("side", side, SG_ENEMY, SG_BOTH);
        const Obstacles::Target circle{.at = checked("centre", {x, y}),
                                       .radius = checked("radius", std::min(radius, everywhere), 0, everywhere),
                                       .hostile = side == SG_PLAYER,
                                       .isHitByBoth = side == SG_BOTH};
        set.catchUp();
        for (const Impact& bullet : set.live.sweep(static_cast<LiveBullets::Action>(action), circle))
            taken.push_back(set.described(bullet, action == SG_COLLIDE || action == SG_CANCEL));
        if (action == SG_REFLECT)
            for (sg_bullet& bullet : taken)
                bullet = set.described(set.indexOf(bullet.id).value_or(0));
        if (action == SG_COLLIDE)
            for (const Impact& touch : set.barrage().lasers.touching(circle, set.styles()))
                taken.push_back(set.described(touch, true));
        if (action == SG_CANCEL && circle.radius == everywhere && side != SG_PLAYER)
            set.live.barrage.cancelHostile(set.styles());
    });
}

SG_API int32_t sg_clear(sg_handle bullets) {
    return numberFrom(__func__, [&] {
        BulletSet& set = the<BulletSet>(bullets);
        set.catchUp();
        const std::optional<Problem> fault = set.barrage().fault;
        set.live.clear();
        set.live.barrage.fault = fault;
    });
}
}

} // namespace shotglass::c
