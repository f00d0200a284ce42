#include "core/authoring/importers/gradient_file.h"

#include "core/authoring/importers/gimp_gradient.h"
#include "core/authoring/importers/photoshop_gradient.h"

namespace shotglass {

bool isGradientFile(std::string_view bytes) {
    return isPhotoshopGradient(bytes) || isGimpGradient(bytes);
}

std::vector<GradientFile> readGradientFile(std::string_view bytes) {
    if (isPhotoshopGradient(bytes))
        return readPhotoshopGradients(bytes);
    if (isGimpGradient(bytes))
        return {readGimpGradient(bytes)};
    throw Error("not a gradient; expected a GIMP or Photoshop gradient");
}

} // namespace shotglass
