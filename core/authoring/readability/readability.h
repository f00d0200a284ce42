#pragma once
#include "core/authoring/readability/appearance.h"
#include "core/preset/loader.h"

namespace shotglass {

struct ReadabilityWarning {
    Problem problem;
    Bullet::Concern concern;
    double age = 0;                     ///< The bullet's age, in seconds, when it is hard to read.
    std::vector<std::size_t> backdrops; ///< Indices of the project's backdrops that it vanishes on.
};

/// Finds bullets that players will misread. It keeps what it has worked out of each bullet from one call to the next.
class Readability {
public:
    /// Compares the bullets among `presets` with each other, with the lenses' colours, and with a project file's
    /// backdrops.
    std::vector<ReadabilityWarning> check(const std::vector<LoadedPtr>& presets);

private:
    std::map<LoadedPtr, std::vector<Appearance>> known;
};

} // namespace shotglass
