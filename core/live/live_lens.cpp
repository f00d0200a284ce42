#include "core/live/live_lens.h"

#include "core/lens/diagram.h"

namespace shotglass {

std::vector<PlacedLens> LiveLens::placed() const {
    if (!putDown)
        return glasses ? *glasses : preset->placed();
    const PlayerLens& play = preset->play;
    return {
        {.at = putDown->at, .axis = putDown->axis, .focal = play.focal, .aperture = play.aperture, .gain = play.gain}};
}

std::optional<LiveLens::Bent> LiveLens::bend(Vec2 from, Vec2 to) const {
    // A move that ends on the glass is carried this far through it, so that the next one does not cross again.
    constexpr double clearance = 0.01;
    double left = glm::distance(from, to);
    if (left == 0)
        return std::nullopt;
    const std::vector<PlacedLens> all = placed();
    LensPassage passage{.at = from, .heading = (to - from) / left};
    double gain = 1;
    while (const auto crossing = passage.crossNext(all, left + clearance, 1e-6)) {
        left = std::max(left - crossing->distance, clearance);
        gain *= all[crossing->lens].gain;
    }
    if (passage.crossed == 0)
        return std::nullopt;
    return Bent{passage.at + passage.heading * left, passage.heading, gain};
}

void LiveLens::draw(DrawList& list) const {
    StrokeDraw glass{Blend::Additive};
    for (const PlacedLens& lens : placed()) {
        const Color color = preset->colors.color(lens.gain);
        glass.add(StrokeDraw::Shape::Glow, lens.rim(-0.8), lens.rim(0.8), 14, color.faded(0.3));
        const std::vector<Vec2> outline = glassOutline(lens);
        for (std::size_t i = 0; i < outline.size(); ++i)
            glass.line(outline[i], outline[(i + 1) % outline.size()], 1.5, mix(color, white, 0.5).faded(0.7));
    }
    list.add(std::move(glass));
}

} // namespace shotglass
