#pragma once

#include "core/base/curve.h"
#include "core/bullet/ramp.h"
#include "core/palette/finish.h"
#include "core/sprite/sprite.h"

namespace shotglass {

struct ShieldHit {
    int tick = 0;
    Vec2 at{0};
    double damage = 1;

    static const Fields& fields();
};

struct Shield {
    static constexpr const char* kind = "shield";
    /// How far the bloom reaches past the rim, in radii.
    static constexpr double bloomReach = 0.5;

    double radius = 48;
    Vec2 stretch{1};
    Vec2 offset{0};
    Ref<Sprite> sprite;
    int rings = 8;
    int spokes = 32;
    double decay = 0.92;
    double strength = 40;
    double spread = 0;
    double damageScale = 0;
    Color color = Color::hex(0x4db8ff);
    Ref<Ramp> ramp;
    double hue = 0;
    Blend blend = Blend::Additive;
    Finish finish;
    double bloom = 0.6;
    double rim = 0;
    double resting = 0;
    double patternScale = 6;
    double lineWidth = 0.12;
    double fill = 0.4;
    double facets = 0;
    PicturePtr texture;
    double health = 1;
    Curve healthCurve{{0, 1}};
    double healthTime = 2;
    double flicker = 0.8;
    double burst = 0;
    int seed = 1;
    std::vector<ShieldHit> hits;

    static const Fields& fields();
    Burdens<Shield> burdens() const;
    bool losesHealth() const { return healthCurve != Curve{{0, 1}}; }
    double healthAt(double seconds) const { return health * curveAt(healthCurve, seconds / healthTime); }
    /// The tick at which it starts to fly apart, if it does.
    std::optional<int> shattersAt() const;
    Vec2 gridPoint(int ring, int spoke) const;
    /// How long decay alone takes to leave a hundredth of the light.
    double fadeSeconds() const { return decay <= 0 ? 0 : std::log(0.01) / std::log(decay) * tickSeconds; }
    static double decayFor(double fadeSeconds) { return std::exp(std::log(0.01) * tickSeconds / fadeSeconds); }
};

/// The light on a shield: a row of spoke values for each ring, innermost first.
class ShieldGrid {
public:
    /// Resizes the grid to the shield's rings and spokes. A change of size puts out its light.
    void fit(const Shield& shield);
    /// Goes on to a tick.
    void step(const Shield& shield, int tick);
    void hit(const Shield& shield, Vec2 at, double damage = 1);
    const Raster<double>& values() const { return grid; }
    /// As it was when the present frame of its finish began.
    const Raster<double>& shown() const { return held.size() == grid.size() ? held : grid; }

private:
    Raster<double> grid;
    Raster<double> held; ///< Empty in the first tick of a frame.
    bool dark = true;
};

struct ShieldDraw {
    static constexpr double burstScale = 1.8;

    /// `sinceDown` is the time since health reached 0.
    ShieldDraw(std::shared_ptr<const Shield> drawn, const ShieldGrid& grid, int tick, double health, double sinceDown);

    std::shared_ptr<const Shield> shield;
    Raster<float> values;
    Vec2 at{0};
    double brightness = 1;
    double glow = 0;  ///< Light all over, from flicker or the burst.
    double burst = 0; ///< How far it has flown apart, from 0 to 1.
    double tilt = 0;  ///< Degrees away from looking straight at the dome.
};

class DrawList;
/// Adds the dome to the list, and then its bloom.
void drawShield(ShieldDraw dome, DrawList& list);

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Shield> shield);

} // namespace shotglass
