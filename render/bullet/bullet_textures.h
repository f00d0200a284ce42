#pragma once
#include "core/base/packing.h"
#include "core/bullet/bullet_draw.h"
#include "render/gl/gl.h"

namespace shotglass {

/// The shapes and ramps of one batch. Each shape is there at the one mipmap level that it is drawn from.
class BulletTextures {
public:
    static constexpr int framesInRow = 512;

    void update(const BulletDraw& batch, double zoom);
    /// How far from its middle any of these bullets can be seen, in preset pixels.
    double largestRadius(const BulletDraw& batch) const;

    gl::Texture shapes;
    gl::Texture ramps;
    gl::Texture looks;
    gl::Texture frames;

private:
    struct Source {
        ImagePtr image;
        bool ownColors;

        bool operator==(const Source&) const = default;
        bool operator<(const Source& other) const {
            return std::tie(image, ownColors) < std::tie(other.image, other.ownColors);
        }
    };

    /// Halves the largest shapes until all fit into one texture.
    void packShapes();
    void uploadShapes();
    void uploadRamps();
    void measureVisibleRadii();
    /// `played` has the index in `sources` of each frame of each look.
    void uploadLooks(const BulletDraw& batch, const std::vector<std::size_t>& played);

    std::vector<Source> sources;
    std::vector<Source> packed; ///< Each source as the texture holds it.
    Packing packing;
    std::vector<double> visibleRadii; ///< How far each source can be seen, as a share of its width.
    std::vector<double> lookRadii;    ///< In preset pixels.
    std::vector<ImagePtr> rampRows;
    std::vector<glm::vec4> lookRows;
    std::vector<glm::vec4> frameRows;
};

} // namespace shotglass
