#pragma once

#include "core/base/color.h"
#include "core/draw/camera.h"

#include <memory>
#include <optional>

namespace shotglass {

struct PaletteTable;

/// What turns a soft picture into pixel art.
struct Finishing {
    enum class Alpha { Soft, Cut, Dither };

    /// Whether the picture has to be drawn aside first.
    bool changesPicture() const { return pixel > 0 || palette || alpha != Alpha::Soft; }
    bool any() const { return changesPicture() || fps > 0; }
    /// The start of the frame that shows at an age, in ticks.
    double held(double age) const {
        return fps > 0 ? std::floor(age * fps / ticksPerSecond + 1e-4) * ticksPerSecond / fps : age;
    }
    /// The nearest corner of a square. What stands there looks the same wherever that is.
    Vec2 snapped(Vec2 at, const Camera& camera) const {
        if (pixel <= 0)
            return at;
        const Vec2 corner = glm::floor(camera.project(at) / pixel + 0.5001) * pixel;
        return camera.isFlat() && camera.yaw == 0 ? corner : camera.toPlane(camera.origin + corner * camera.zoom);
    }
    /// The box of whole squares that holds a soft picture's box, and its outline.
    Box around(const Box& soft) const {
        const Box lined = soft.grown(outline ? pixel : 0);
        return pixel > 0 ? Box{glm::floor(lined.low / pixel) * pixel, glm::ceil(lined.high / pixel) * pixel} : soft;
    }
    bool operator==(const Finishing&) const = default;

    double pixel = 0; ///< Above 0 if there is a dither or an outline.
    std::shared_ptr<const PaletteTable> palette;
    Alpha alpha = Alpha::Soft;
    std::optional<Color> outline;
    double fps = 0;
};

} // namespace shotglass
