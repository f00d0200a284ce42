#pragma once

#include "core/bullet/ramp.h"

namespace shotglass {

struct GradientFile {
    /// Fit for part of a file's name. Empty if the format holds only one gradient, or gives this one no name.
    std::string name;
    std::vector<RampStop> stops;
    std::vector<std::string> warnings;
};

/// Whether it is meant as a GIMP or Photoshop gradient, sound or not.
bool isGradientFile(std::string_view bytes);
/// The gradients of a GIMP or Photoshop file: at least one. The first also warns of any that were left out.
std::vector<GradientFile> readGradientFile(std::string_view bytes);

} // namespace shotglass
