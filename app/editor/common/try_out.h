#pragma once
#include "app/editor/common/effect_editor.h"
#include "core/arena/arena.h"

namespace shotglass {

/// For an effect that has one place in an arena, and need not be put there if the arena shows it anyway.
template <class T>
EffectEditor::TryOut tryOutAs(Ref<T>& (*placeIn)(Arena&)) {
    return [placeIn](Arena& arena, const Loaded& preset, bool arenaUsesIt) {
        if (!arenaUsesIt)
            placeIn(arena) = {preset.as<T>()};
        return !arenaUsesIt;
    };
}

/// Turrets fire it; if there is none, the first enemy does, or a new turret. What enemies fire may come late in a
/// fight, so it is brought forward like this even if the arena has it.
void armEnemies(Arena& arena, const Ref<Pattern>& pattern);
/// Gives the player a changed copy of its bullet.
void changeShots(Arena& arena, const std::function<void(Bullet&)>& change);

} // namespace shotglass
