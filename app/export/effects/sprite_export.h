#pragma once
#include "app/export/effects/effect_export.h"
#include "core/sprite/sprite.h"

namespace shotglass {

/// For `EffectExport::withoutSprite`.
template <class Carrier>
std::shared_ptr<const void> withoutCarriedSprite(const Loaded& loaded) {
    auto bare = std::make_shared<Carrier>(*loaded.as<Carrier>());
    bare->sprite = {};
    return bare;
}

} // namespace shotglass
