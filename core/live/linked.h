#pragma once

#include "core/preset/loader.h"

namespace shotglass {

/// A preset as its effects share it. Live reload puts the new version in.
struct PresetSlot {
    LoadedPtr loaded;
    bool isForNewEffects = true;
};

template <class Preset>
class Linked {
public:
    explicit Linked(std::shared_ptr<const PresetSlot> shared) : own(std::move(shared)) {}

    const Preset& operator*() const { return *static_cast<const Preset*>(own->loaded->preset.get()); }
    const Preset* operator->() const { return &**this; }
    std::shared_ptr<const Preset> shared() const { return std::static_pointer_cast<const Preset>(own->loaded->preset); }
    const std::shared_ptr<const PresetSlot>& slot() const { return own; }

private:
    std::shared_ptr<const PresetSlot> own;
};

} // namespace shotglass
