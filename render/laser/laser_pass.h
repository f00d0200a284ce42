#pragma once

#include "core/laser/laser_draw.h"
#include "render/gl/pass.h"

namespace shotglass {

class LaserPass : public Pass {
public:
    void draw(const LaserDraw& item, Canvas& canvas);

private:
    gl::Vertices vertices;
    gl::Program program{"laser"};
};

} // namespace shotglass
