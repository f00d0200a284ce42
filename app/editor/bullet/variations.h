#pragma once
#include "app/editor/common/workspace.h"
#include "core/bullet/bullet.h"

namespace shotglass {

/// One value of a bullet's shape, ramp or hue.
struct Variation {
    std::string name;
    std::function<void(Bullet&)> preview;
    std::function<void(Draft&, const std::string& path)> apply;
};
using Variations = std::vector<Variation>;

Variations shapeVariations();
/// The project's ramps, then the stock ones that differ from them.
Variations rampVariations(Workspace& workspace);
Variations hueVariations();

} // namespace shotglass
