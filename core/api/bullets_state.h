#pragma once

#include "core/api/states.h"
#include "core/flight/barrage.h"
#include "core/flight/burst_field.h"

namespace shotglass::live {

struct Bullets::State {
    using StylesOf = std::vector<BulletStyle> (*)(const Loaded&);

    /// The index of the first style of a bullet, a laser, a pattern or an arena. Adds its styles on first use.
    int firstStyleOf(const std::shared_ptr<const detail::Slot>& slot, StylesOf stylesOf);
    /// The style that a bullet takes when it is reflected: the same look, on the player's side.
    int reflectionOf(int style);
    /// After a refresh of the library, bullets in flight take their presets' new looks.
    void followEdits();
    /// Before a step: makes the obstacles of what the game gives.
    void surround(const Surroundings& surroundings);
    /// After a step: starts its bursts, and gives its hits as the game sees them.
    std::vector<Hit> finishStep(const std::vector<Impact>& impacts);
    /// Starts the muzzle flashes of the bullets from an index on.
    void flashFrom(std::size_t first) { bursts.fired(barrage.bullets, first, obstacles.styles, tick); }
    /// Throws once if a runaway script has cleared the bullets. The game may go on afterwards.
    void throwAnyFault();

    struct Styles {
        StylesOf stylesOf;
        LoadedPtr madeFrom;
        std::size_t first = 0;
        std::size_t count = 0;
    };
    void enter(Styles& styles, const LoadedPtr& preset);

    Barrage barrage;
    BurstField bursts;
    Obstacles obstacles;
    std::map<std::shared_ptr<const detail::Slot>, Styles> entered;
    std::map<int, int> reflections;
    /// The colours of boosted bullets. They are kept here, since bullets outlive the lens that boosted them.
    std::optional<BoostColors> boosted;
    std::vector<BulletId> hitters;
    int tick = 0;
};

/// The style, hostile if its bullet's preset is on the enemy's side.
inline BulletStyle withPresetSide(BulletStyle style) {
    style.hostile = style.bullet->side == shotglass::Bullet::Side::Enemy;
    return style;
}

} // namespace shotglass::live
