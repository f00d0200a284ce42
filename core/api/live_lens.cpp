#include "core/api/states.h"
#include "core/lens/diagram.h"

namespace shotglass::live {

std::vector<PlacedLens> Lens::State::placed() const {
    if (!putDown)
        return preset->placed();
    const PlayerLens& play = preset->play;
    return {
        {.at = putDown->at, .axis = putDown->axis, .focal = play.focal, .aperture = play.aperture, .gain = play.gain}};
}

Lens::Lens(Library& library, const std::string& path)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Lens>(library, path)})) {}

Lens::Lens(Library& library, const std::string& path, Point at, double angle) : Lens(library, path) {
    state->putDown = PlacedLens{.at = detail::checked("at", at), .axis = direction(detail::checked("angle", angle))};
}

bool Lens::bend(Projectile& projectile, Point from) const {
    // A move that ends on the glass is carried this far through it, so that the next one does not cross again.
    constexpr double clearance = 0.01;
    const Vec2 start = detail::checked("from", from);
    const Vec2 move = detail::checked("at", projectile.at) - start;
    double left = glm::length(move);
    if (left == 0)
        return false;
    const std::vector<PlacedLens> placed = state->placed();
    LensPassage passage{.at = start, .heading = move / left};
    while (const auto crossing = passage.crossNext(placed, left + clearance, 1e-6)) {
        left = std::max(left - crossing->distance, clearance);
        projectile.damage *= placed[crossing->lens].gain;
    }
    if (passage.crossed == 0)
        return false;
    projectile.at = detail::toPoint(passage.at + passage.heading * left);
    projectile.velocity = detail::toPoint(passage.heading * std::hypot(projectile.velocity.x, projectile.velocity.y));
    return true;
}

void Lens::draw(Frame& frame) const {
    StrokeDraw glass{Blend::Additive};
    for (const PlacedLens& lens : state->placed()) {
        const shotglass::Color color = state->preset->colors.color(lens.gain);
        glass.add(StrokeDraw::Shape::Glow, lens.rim(-0.8), lens.rim(0.8), 14, color.faded(0.3));
        const std::vector<Vec2> outline = glassOutline(lens);
        for (std::size_t i = 0; i < outline.size(); ++i)
            glass.line(outline[i], outline[(i + 1) % outline.size()], 1.5, mix(color, white, 0.5).faded(0.7));
    }
    detail::listOf(frame).add(std::move(glass));
}

} // namespace shotglass::live
