#pragma once

#include "core/bullet/bullet_columns.h"
#include "core/bullet/bullet_draw.h"

namespace shotglass {

/// The colours of bullets that lenses have made stronger, as hue in degrees, saturation and value.
struct BoostColors {
    glm::dvec3 hsv(double boost) const;

    glm::dvec3 weakest;
    glm::dvec3 strongest;
    double strongestBoost;
};

/// Live bullets as the simulation keeps them. The shaders bullet_crowd.vert and commands/crowd.glsl read them as
/// `listInto` does.
struct BulletCrowd {
    /// Fewer bullets than this are drawn as a list of instances, whose ramps a software renderer can tint beforehand.
    static constexpr std::size_t fewestBullets = 50'000;
    /// As many styles as fit the uniforms of any driver.
    static constexpr std::size_t mostStyles = 192;

    struct Style {
        BulletDraw::Paint paint;
        std::optional<Blend> blend; ///< Unset for a style that is not drawn.
    };

    bool uses(Blend blend) const;
    /// The weakest and the strongest colour, as resources/shaders/bullet_boost.glsl takes them.
    std::array<glm::vec4, 2> boostUniforms() const;
    /// Adds an instance for each bullet. `batch` has the looks and ramps that the styles name.
    void listInto(BulletDraw& batch) const;
    std::size_t columnCount() const { return 4 + (isAnimated ? 3 : 0) + (boosted ? 1 : 0); }
    /// Writes columns for as many bullets as there is room for, and gives that count: x, y, the bearing, and the style
    /// * 65536 + the hue; if any is animated, the age, the time left and the speed; if `boosted` is set, the boost.
    /// A bearing is a heading as one number: -1 up, 0 right, 1 down, 2 left, and along a diamond between those.
    std::size_t writeColumns(std::span<float> room) const;

    std::shared_ptr<const BulletColumns> bullets;
    std::vector<Style> styles;
    bool isAnimated = false;
    int tick = 0;
    double back = 0; ///< Draws each bullet this share of its last move behind its place.
    std::optional<BoostColors> boosted;
};

} // namespace shotglass
