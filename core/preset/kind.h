#pragma once

#include "core/fields/cost.h"

namespace shotglass {

class Scene;

/// A kind of preset. kinds.cpp lists them all.
struct Kind {
    enum class Role {
        Effect,    ///< It has a scene and a cost, and is edited in a panel.
        Settings,  ///< The settings of a whole project.
        Recording, ///< It is not edited, and may be larger than a preset.
    };

    /// "bullets" or "lenses".
    std::string plural() const { return name + (name.ends_with('s') ? "es" : "s"); }

    std::string name;
    Role role = Role::Effect;
    std::string starter; ///< The stock preset that `new` copies.
    Field root;          ///< A Group of the kind's fields.
    std::function<std::shared_ptr<const void>(const Value&, Decoder&)> decode;
    std::function<std::unique_ptr<Scene>(const std::shared_ptr<const void>&)> scene;
    /// Gives the preset's cost, and warns if it is heavy. Only effects have this and `reduced`.
    std::function<Cost(const void* preset, Report&)> weigh;
    std::function<std::shared_ptr<const void>(const std::shared_ptr<const void>&, const Cost& budget)> reduced;
};

const std::vector<Kind>& kinds();
const Kind* findKind(std::string_view name);
/// The names of the kinds that are effects.
std::vector<std::string> effectKinds();

} // namespace shotglass
