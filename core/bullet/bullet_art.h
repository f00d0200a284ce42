#pragma once

#include "core/bullet/ramp.h"
#include "core/bullet/shading.h"
#include "core/bullet/shape.h"
#include "core/sheet/flipbook.h"

namespace shotglass {

/// A shape for each entry of a `Flipbook::timeline`.
struct Reel {
    struct Frame {
        std::shared_ptr<const Shape> shape;
        double end; ///< In seconds from the start of the loop.
    };

    std::vector<Frame> frames;
    /// The hue of the first frame, if the art keeps its own colours; otherwise 0.
    double hue = 0;
};

/// A shape and its colours. Bullets and the layers of a burst share these fields.
struct BulletArt : Flipbook {
    BulletArt();

    BuiltInShape shape = BuiltInShape::Orb;
    Form form;
    bool alphaShades = false;
    Shading shading;
    bool ownColors = false;
    bool pixelated = false;
    double size = 32;
    Ref<Ramp> ramp;
    double hue = 0;
    Blend blend = Blend::Additive;
    double facing = 0;

    static const Fields& fields();
    static Fields shapeFields();
    static Fields colourFields();
    void validate(Report& report) const { validateFrames(report); }

    bool keepsColors() const { return image && ownColors; }
    const std::shared_ptr<const Reel>& reel() const;
    const Shape& shapeAt(double seconds) const { return *reel()->frames[timelineIndexAt(seconds)].shape; }
    /// The shape of the first frame that plays.
    std::shared_ptr<const Shape> source() const { return reel()->frames.front().shape; }
    /// The width and height as drawn, with the halo or glow.
    Vec2 drawnSize() const;
    /// The cost of making the shapes of its frames.
    Cost shapeCost() const;
    /// The cost of drawing `count` of them in a frame.
    Cost crowdCost(double count) const;

    Memo<const Reel> madeReel;
};

} // namespace shotglass
