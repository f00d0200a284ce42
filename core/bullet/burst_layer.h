#pragma once

#include "core/base/curve.h"
#include "core/bullet/bullet_art.h"

namespace shotglass {

struct Burst;

/// Where a layer's particles start.
struct Birthplace {
    enum class Form { Point, Line, Ring, Disc, Box, Image };

    Form shape = Form::Point;
    PicturePtr image;
    double width = 48;
    double height = 48;
    double angle = 0;
    Vec2 offset{0};
    bool outwards = false;

    static const Fields& fields();
    void validate(Report& report) const;
    /// The middles of the image's visible pixels, from its centre and in its widths. Of a large one, an even choice.
    const std::vector<glm::vec2>& pixels() const;

    Memo<const std::vector<glm::vec2>> foundPixels;
};

/// Particles of one look, thrown at one time or in a stream.
struct BurstLayer : BulletArt {
    enum class Style { Particles, Merged, ShockWave };
    enum class Pointing { Flight, Tumbling, Upright };

    std::string name;
    Style style = Style::Particles;
    double light = 0;
    double bend = 12;
    double bendWidth = 0.3;
    int count = 12;
    double rate = 0;
    double delay = 0;
    double duration = 0;
    double lifetime = 0.4;
    Birthplace birth;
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
    double orbit = 0;
    double pull = 0;
    double turbulence = 0;
    double turbulenceSize = 48;
    double follows = 0;
    Curve sizeCurve{{0, 1}, {1, 0}};
    Curve opacityCurve{{0, 1}, {0.5, 1}, {1, 0}};
    Curve rampCurve{{0, 0}, {1, 0.3}};
    double breakup = 0;
    int holes = 3;
    Ref<Burst> child;
    double childScale = 1;

    static const Fields& fields();
    bool throwsAny() const { return count > 0 || rate > 0; }
    /// Its name, or "Layer 2" for the one at index 1.
    std::string title(std::size_t index) const { return name.empty() ? "Layer " + std::to_string(index + 1) : name; }
};

} // namespace shotglass
