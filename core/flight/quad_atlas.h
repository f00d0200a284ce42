#pragma once

#include "core/base/packing.h"
#include "core/bullet/bullet_draw.h"
#include "core/draw/quad_record.h"

#include <climits>
#include <functional>
#include <map>

namespace shotglass {

/// The shapes and ramps that a game draws quads from, and the looks that point into them. It only grows, so a look
/// stays good. A game joins the looks that it uses into one table, and a record names a look by its first texel.
class QuadAtlas {
public:
    /// Every graphics card takes a texture of this width.
    static constexpr int usualWidth = 4096;

    /// A shape's levels that have a longer side than `longestLevel` are left out.
    explicit QuadAtlas(int width = usualWidth, int longestLevel = INT_MAX) : packer(width), longest(longestLevel) {}

    /// Texel 0: the size and the pivot. 1: the turn from a heading, whether it turns, and whether it covers.
    /// 2: the ramp's row, the counts of frames and of mipmap levels, and whether it has its own colours.
    /// 3 to 5: its life, and how sharp it stays. Then for each frame its end, and the rectangle of each level.
    QuadLook lookOf(const BulletDraw::Look& look, const ImagePtr& ramp, Blend blend);
    /// Adds all that a batch draws.
    void enter(const BulletDraw& batch);
    int rowOf(const ImagePtr& ramp);

    Int2 size() const { return packer.size(); }
    int rampCount() const { return static_cast<int>(rows.size()); }
    /// A number that changes whenever the images do.
    std::size_t revision() const { return levels.size() + rows.size(); }
    /// The image of all shapes. Throws past the limit of an image's size.
    Image shapes() const;
    Image ramps() const;

private:
    int firstLevelOf(const Shape& shape) const;
    /// The rectangles of a shape's mipmap levels.
    const QuadLook& levelsOf(const std::shared_ptr<const Shape>& shape);

    std::map<std::shared_ptr<const Shape>, QuadLook> levels;
    std::vector<ImagePtr> rows;
    RectanglePacker packer;
    int longest;
};

/// Where the looks of a batch's instances of one blend start in a game's table.
class EnteredLooks {
public:
    /// `enterLook` is called once for each look and ramp, and gives where it starts.
    EnteredLooks(const BulletDraw& batch, Blend blend, const std::function<float(const BulletDraw::Paint&)>& enterLook);

    /// Writes the instances as bulletCorner in bullet_quad.glsl takes them, for as many as there is room.
    void writeRecords(std::span<glm::vec4> room) const;

private:
    std::size_t indexOf(const BulletDraw::Paint& paint) const { return paint.look * rampCount + paint.row; }

    const std::vector<BulletDraw::Instance>& instances;
    const std::vector<BulletDraw::Moment>& moments;
    std::size_t rampCount;
    std::vector<float> starts;
};

} // namespace shotglass
