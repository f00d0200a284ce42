#pragma once

#include "core/draw/draw_list.h"
#include "core/lens/lens.h"

namespace shotglass {

/// A ray diagram as lines and labels, for the screen and for SVG alike.
struct Diagram {
    struct Line {
        Vec2 from;
        Vec2 to;
        double width;
        Color color;
        bool dashed = false;
        bool glows = false;
    };
    struct Label {
        Vec2 at;
        std::string text;
    };

    explicit Diagram(const Lens& lens);

    std::vector<TracedRay> rays;
    std::vector<Line> lines;
    std::vector<Label> labels;
    Box bounds;
};

/// The outline of a lens's glass: it bulges if it converges, and is hollow if it diverges.
std::vector<Vec2> glassOutline(const PlacedLens& lens);

} // namespace shotglass
