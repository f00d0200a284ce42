#pragma once

#include "core/draw/finishing.h"
#include "core/palette/palette.h"

namespace shotglass {

/// The pixel finish, which every soft effect has as its `finish`.
struct Finish {
    static constexpr const char* help = "Turns the effect into pixel art: large pixels, a palette, hard edges, an "
                                        "outline and a lower frame rate.";
    static constexpr Spec spec{.control = Control::Folded, .cosmetic = true};

    double pixel = 0;
    Ref<Palette> palette;
    Finishing::Alpha alpha = Finishing::Alpha::Soft;
    std::optional<Color> outline;
    double fps = 0;

    static const Fields& fields();
    Finishing drawn() const;
};

/// The burden of an effect's `finish`.
template <class T>
Burden<T> finishBurden(const T& preset) {
    return {pointerTo(&T::finish, &Finish::palette), "use a smaller look-up table", costOf(preset.finish.palette),
            [](T& changed) { halve(changed.finish.palette); }};
}

} // namespace shotglass
