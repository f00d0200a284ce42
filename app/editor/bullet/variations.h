#pragma once
#include "app/editor/common/workspace.h"
#include "core/bullet/bullet.h"

namespace shotglass {

/// One value of a bullet's shape, ramp or hue.
struct BulletVariant {
    std::string name;
    std::function<void(Bullet&)> preview;
    std::function<void(Draft&, const std::string& path)> apply;
};
using BulletVariants = std::vector<BulletVariant>;

/// The built-in shapes, then those that the project's bullets have from images or forms of their own.
BulletVariants shapeVariations(Workspace& workspace);
/// The project's ramps, then the stock ones that differ from them. Each colours an image's greys.
BulletVariants rampVariations(Workspace& workspace);
/// The variant that shows an image's own colours in place of a ramp's.
BulletVariant ownColorsVariation();
BulletVariants hueVariations();

/// A bullet at its first frame, sized to fill a square.
Bullet stillFitting(Bullet bullet, double side);

} // namespace shotglass
