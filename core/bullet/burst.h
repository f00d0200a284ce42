#pragma once

#include "core/base/curve.h"
#include "core/bullet/bullet_art.h"

namespace shotglass {

struct BulletDraw;

/// Particles of one look, thrown at one time.
struct BurstLayer : BulletArt {
    enum class Pointing { Flight, Tumbling, Upright };

    std::string name;
    int count = 12;
    double delay = 0;
    double lifetime = 0.4;
    double angle = 0;
    double spread = 360;
    bool even = false;
    double radius = 0;
    double speed = 160;
    double drag = 5;
    Vec2 gravity{0};
    double variation = 0.4;
    Pointing pointing = Pointing::Flight;
    double spin = 0;
    double stretch = 0;
    Curve sizeCurve{{0, 1}, {1, 0}};
    Curve opacityCurve{{0, 1}, {0.5, 1}, {1, 0}};
    Curve rampCurve{{0, 0}, {1, 0.3}};

    static const Fields& fields();
};

/// A one-shot effect. It is a function of its seed and its age.
struct Burst {
    static constexpr const char* kind = "burst";
    /// Where and how one is set off.
    struct Placing {
        Vec2 at{0};
        Vec2 heading{1, 0};
        double scale = 1;
        double hue = 0;
        std::uint32_t salt = 0; ///< Varies the random numbers between two bursts of one preset.
    };

    int seed = 1;
    bool takesHue = true;
    std::vector<BurstLayer> layers{BurstLayer{}};
    Placing previewPlacing; ///< How its own scene sets it off. It is no field.

    static const Fields& fields();
    Burdens<Burst> burdens() const;
    /// The first age at which no particle is left, nor will be.
    int ticks() const;
    /// The number of particles in all layers together.
    int particleCount() const;
    /// Adds the particles that live at an age in ticks, and says how many they are.
    int draw(double age, const Placing& placing, BulletDraw& batch) const;
};

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Burst> burst);

} // namespace shotglass
