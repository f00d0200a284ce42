#pragma once
#include "core/bullet/bullet_draw.h"
#include "render/gl/gl.h"

namespace shotglass {

/// Ramps already filtered and turned to the hues that a crowd of bullets uses, which saves doing so for each pixel.
class TintedRamps {
public:
    /// Gives each bullet its row in `texture`. False if there are too many hues, or a ramp is too steep to be exact.
    bool assign(std::span<BulletDraw::Instance> instances, const std::vector<ImagePtr>& ramps);

    static constexpr int stepsPerTexel = 8;
    gl::Texture texture;

private:
    struct Row {
        std::uint16_t index;
        bool smooth;
    };

    /// Tints the wanted rows that are missing. Gives whether all the wanted ones are smooth.
    bool addMissingRows(const std::map<std::uint64_t, BulletDraw::Paint>& wanted);
    /// Tints one row. Gives whether it is smooth enough to be read unfiltered.
    bool addRow(const BulletDraw::Paint& paint);

    std::vector<ImagePtr> sources;
    std::map<std::uint64_t, Row> rows; ///< By ramp, hue, saturation and value.
    std::vector<glm::uvec2> texels;
};

} // namespace shotglass
