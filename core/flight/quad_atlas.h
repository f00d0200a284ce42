#pragma once

#include "core/base/packing.h"
#include "core/bullet/bullet_draw.h"
#include "core/draw/quad_record.h"

#include <map>

namespace shotglass {

/// The shapes and ramps that a game draws quads from, and the looks that point into them. It only grows, so a look
/// stays good. A game joins the looks that it uses into one table, and a record names a look by its first texel.
class QuadAtlas {
public:
    /// Texel 0: the size and the pivot. 1: the turn from a heading, whether it turns, and whether it covers.
    /// 2: the ramp's row, the counts of frames and of mipmap levels, and whether it has its own colours.
    /// 3 to 5: its life, and how sharp it stays. Then for each frame its end, and the rectangle of each level.
    QuadLook lookOf(const BulletDraw::Look& look, const ImagePtr& ramp, Blend blend);
    /// Five texels of its fields, the points of its three curves, and then its look as a bullet.
    QuadLook lookOf(const BurstLayer& layer, int number);
    int rowOf(const ImagePtr& ramp);

    /// A number that changes whenever the images do.
    std::size_t revision() const { return levels.size() + rows.size(); }
    /// The image of all shapes. Throws past the limit of an image's size.
    Image shapes() const;
    Image ramps() const;

private:
    /// The rectangles of a shape's mipmap levels.
    const QuadLook& levelsOf(const std::shared_ptr<const Shape>& shape);

    std::map<std::shared_ptr<const Shape>, QuadLook> levels;
    std::vector<ImagePtr> rows;
    RectanglePacker packer{4096}; ///< Every graphics card takes a texture of this width.
};

} // namespace shotglass
