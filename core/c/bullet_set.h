#pragma once

#include "core/c/flying.h"
#include "core/live/live_bullets.h"

namespace shotglass::c {

/// What fires into a set of bullets in each of its steps.
class Gun : public PlacedEffect {
public:
    /// Fires what is due at the bullets' present tick. Gives whether it may fire again.
    virtual bool fire(LiveBullets& bullets) = 0;
    void step() override { throw std::invalid_argument("a pattern or a beam is stepped by its bullets"); }
};

class LensEffect : public Effect {
public:
    static constexpr const char* sort = "lens";

    explicit LensEffect(const Linked<Lens>& preset) : live{preset} {}

    /// Bullets that still list it then meet nothing.
    void retire() override { live.glasses.emplace(); }

    LiveLens live;

private:
    DrawList drawn(View& view) override;
};

/// The bullets that a game fires and changes, with what they meet.
class BulletSet : public Flying {
public:
    BulletSet();

    const Barrage& barrage() const override { return live.barrage; }
    const std::vector<BulletStyle>& styles() const override { return live.obstacles.styles; }
    void step() override;
    /// Fires the first volley of the guns that are new.
    void catchUp() override;

    void enlist(const std::shared_ptr<Gun>& gun) { starting.push_back(gun); }
    void setBodies(std::span<const sg_body> given, std::span<const sg_point> points);
    void change(const sg_bullet& wanted);

    LiveBullets live;
    std::vector<std::shared_ptr<const LensEffect>> lenses;

protected:
    struct Body {
        Obstacles::Target shape;
        double graze;
    };

    DrawList drawn(View& view) override;
    /// Flies the bullets in a tick whose guns have fired, and tells of what happens.
    virtual void fly() { tellShots(live.fly()); }
    /// Those of an arena, beside the game's bodies.
    virtual std::vector<Box> walls() const { return {}; }
    virtual std::optional<Body> player() const { return std::nullopt; }
    void tellShots(const std::vector<Impact>& impacts);

private:
    void surround();
    /// A reload starts patterns that a runaway script has stopped.
    void followReloads();

    std::vector<std::shared_ptr<Gun>> starting;
    std::vector<std::shared_ptr<Gun>> guns;
    std::vector<Body> bodies;
    std::vector<Vec2> corners; ///< The bodies' hulls lie in these.
    std::uint32_t reloadsSeen = 0;
};

} // namespace shotglass::c
