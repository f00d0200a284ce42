#pragma once

#include "core/base/curve.h"
#include "core/bullet/ramp.h"
#include "core/draw/draw_list.h"

namespace shotglass {

struct Trail;

/// The look of a trail in the ribbon style: a band of light along the emitter's way.
struct Ribbon {
    double lifetime = 0.6;
    double width = 16;
    Curve widthCurve{{0, 1}, {1, 0.1}};
    Curve opacityCurve{{0, 1}, {0.4, 0.9}, {1, 0}};
    Ref<Ramp> ramp;
    Curve rampCurve{{0, 0}, {1, 0.4}};
    double across = 1;
    double hue = 0;
    bool takesHue = true;
    Blend blend = Blend::Additive;
    PicturePtr texture;
    double textureLength = 64;
    double textureSpeed = 0;

    static const Fields& fields();
    /// Between its nodes. Closer ones would fold over in a bend.
    double spacing() const { return std::clamp(width / 2, 3.0, 24.0); }
};

/// Ribbons of one trail.
struct RibbonDraw {
    static constexpr int hues = 512;
    /// Stands before and after each ribbon.
    static inline const glm::vec4 gap{0, 0, -1, 0};

    std::shared_ptr<const Trail> trail;
    double seconds = 0;
    double lift = 0;
    /// Head first: the place; the share of the life, plus 2 × the added hue in `hues` to a turn; and the distance
    /// from the head.
    std::vector<glm::vec4> nodes{gap};
};

/// Adds them to the list, with their trail's finish.
void drawRibbons(RibbonDraw ribbons, DrawList& list);

} // namespace shotglass
