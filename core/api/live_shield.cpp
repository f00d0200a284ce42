#include "core/api/states.h"
#include "core/shield/shield.h"

#include <shotglass/effects.h>

namespace shotglass::live {

struct Shield::State {
    /// Fits the grid to the preset, whose rings and spokes an edit may have changed.
    ShieldGrid& fitted() {
        grid.fit(*preset);
        return grid;
    }

    detail::Linked<shotglass::Shield> preset;
    ShieldGrid grid;
    double health = 1;
    int tick = 0;
    int downAt = 0;
};

Shield::Shield(Library& library, const std::string& path)
    : state(detail::hide(new State{detail::loadPreset<shotglass::Shield>(library, path)})) {}

double Shield::radius() const {
    return state->preset->radius;
}

void Shield::hit(Point offset, double damage) {
    state->fitted().hit(*state->preset, detail::checked("offset", offset), detail::checked("damage", damage, 0, 1e300));
}

void Shield::setHealth(double health) {
    const bool wasUp = state->health > 0;
    state->health = saturate(detail::checked("health", health));
    if (wasUp)
        state->downAt = state->tick;
}

void Shield::step() {
    state->fitted().step(*state->preset);
    ++state->tick;
}

void Shield::draw(Frame& frame, Point at) const {
    ShieldDraw dome(state->preset.shared(), state->fitted(), state->tick, state->health,
                    toSeconds(state->tick - state->downAt));
    dome.at = detail::checked("at", at);
    drawShield(std::move(dome), detail::listOf(frame));
}

} // namespace shotglass::live
