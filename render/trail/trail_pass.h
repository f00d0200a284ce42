#pragma once

#include "core/trail/trail.h"
#include "render/canvas.h"

namespace shotglass {

class TrailPass {
public:
    void draw(const TrailDraw& output, Canvas& canvas);

private:
    gl::Texture buffer;
    gl::Program bands{"trail"};
    gl::Program texturedBands{"trail", "#define TEXTURES\n"};
    gl::Program cloud{"trail", "#define CLOUD\n"};
    gl::Program sky{"trail", "#define CLOUD\n#define SKY\n"};
};

} // namespace shotglass
