#pragma once

#include "core/bullet/bullet_draw.h"
#include "render/canvas.h"

#include <deque>

namespace shotglass {

class BulletPass {
public:
    void beginFrame(bool countOverdraw);
    void draw(const BulletDraw& batch, Canvas& canvas);

    bool pointsAllowed = true;

private:
    /// The shapes and ramps of one batch. Each shape is there at the one mipmap level that it is drawn from.
    struct Atlas {
        void update(const BulletDraw& batch, double zoom);

        std::vector<ImagePtr> images;
        Packing packing;
        std::vector<double> visibleRadii; ///< As a share of the width.
        std::vector<ImagePtr> rampRows;
        std::vector<glm::vec4> lookRows;
        double largestRadius = 0; ///< In preset pixels.
        gl::Texture shapes;
        gl::Texture ramps;
        gl::Texture looks;
    };

    std::deque<Atlas> atlases; ///< One for each batch of a frame, in order.
    std::size_t batchesDrawn = 0;
    bool overdraw = false;
    gl::Vertices vertices;
    gl::Program quads{"bullet"};
    gl::Program points{"bullet", "#define POINTS\n"};
    gl::Program counter{"bullet", "#define OVERDRAW\n"};
};

} // namespace shotglass
