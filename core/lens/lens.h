#pragma once

#include "core/flight/bullet_field.h"
#include "core/flight/optics.h"

namespace shotglass {

struct ThinLens {
    Vec2 at{0};
    double angle = 0;
    double focal = 100;
    double aperture = 120;
    double gain = 1;

    static const Fields& fields();
    void validate(Report& report) const;
    PlacedLens placed() const {
        return {.at = at, .axis = direction(angle), .focal = focal, .aperture = aperture, .gain = gain};
    }
};

/// One ray, a parallel beam, or a fan.
struct RaySource {
    Vec2 from{0};
    double angle = 0;
    int count = 1;
    double width = 0;
    double spread = 0;

    static const Fields& fields();
};

struct GaussObject {
    bool show = false;
    Vec2 at{-200, -50};
    int lens = 0;
    bool throughAll = true;

    static const Fields& fields();
};

/// The lens that the player puts down in an arena.
struct PlayerLens {
    double focal = 140;
    double aperture = 110;
    double gain = 2;
    double lifetime = 6;
    double cooldown = 1;
    bool bendsEnemyBullets = false;

    static const Fields& fields();
    void validate(Report& report) const;
};

struct DamageColors {
    double hueFrom = 200;
    double hueTo = 110;
    double maxDamage = 8;
    double saturationFrom = 0.7;
    double valueFrom = 0.85;

    static const Fields& fields();
    Color color(double damage) const { return Color::fromUnit({fromHsv(boostColors().hsv(damage)), 1}); }
    BoostColors boostColors() const;
};

struct Lens {
    static constexpr const char* kind = "lens";
    /// How long a bullet flies along a ray, and the time from one to the next.
    static constexpr int flightTicks = 600;
    static constexpr int volleyTicks = 20;

    std::vector<ThinLens> lenses;
    std::vector<RaySource> rays;
    GaussObject object;
    Ref<Bullet> bullet;
    PlayerLens play;
    DamageColors colors;
    Finish finish;

    static const Fields& fields();
    void validate(Report& report) const;
    Burdens<Lens> burdens() const;
    std::vector<PlacedLens> placed() const;
    /// Every ray of every source.
    std::vector<TracedRay> traced() const;
};

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Lens> lens);

} // namespace shotglass
