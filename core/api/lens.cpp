#include "core/api/states.h"

namespace shotglass::live {

Lens::Lens(Library& library, const std::string& path)
    : state(detail::hide(new State{{detail::loadPreset<shotglass::Lens>(library, path)}})) {}

Lens::Lens(Library& library, const std::string& path, Point at, double angle) : Lens(library, path) {
    state->putDown = PlacedLens{.at = checked("at", at), .axis = direction(checked("angle", angle))};
}

bool Lens::bend(Projectile& projectile, Point from) const {
    const auto bent = state->bend(checked("from", from), checked("at", projectile.at));
    if (!bent)
        return false;
    projectile.at = detail::toPoint(bent->at);
    projectile.velocity = detail::toPoint(bent->heading * std::hypot(projectile.velocity.x, projectile.velocity.y));
    projectile.damage *= bent->gain;
    return true;
}

void Lens::draw(Frame& frame) const {
    state->draw(detail::listOf(frame));
}

} // namespace shotglass::live
