#pragma once

#include "core/bullet/bullet.h"

#include <array>

namespace shotglass {

/// Any mix of bullets, as one vertex array for each blend mode.
struct BulletDraw {
    struct Look {
        std::shared_ptr<const Shape> shape;
        Vec2 size;
        Vec2 pivot;
        double facing;
        bool turns;

        bool operator==(const Look&) const = default;
    };
    /// The vertex colour.
    struct Paint {
        std::uint16_t row; ///< Of `ramps`.
        std::uint16_t hue; ///< 65536 is a full turn.
        std::uint16_t look;
        std::uint8_t saturation = 255;
        std::uint8_t value = 255;
    };
    struct Instance {
        glm::vec2 position;
        glm::vec2 heading;
        Paint paint;
    };

    static std::uint16_t hueCode(double degrees) {
        return static_cast<std::uint16_t>(std::llround(degrees / 360 * 65536));
    }

    /// Enters a bullet's shape and ramp, and gives the paint that draws it.
    Paint paintFor(const Bullet& bullet);
    std::vector<Instance>& instances(Blend blend) { return byBlend[static_cast<std::size_t>(blend)]; }
    /// Adds a bullet as its image is drawn: unturned, with its middle at `centre`.
    void addUpright(const Bullet& bullet, Vec2 centre);

    std::vector<Look> looks;
    std::vector<ImagePtr> ramps;
    std::array<std::vector<Instance>, 2> byBlend;
};

} // namespace shotglass
