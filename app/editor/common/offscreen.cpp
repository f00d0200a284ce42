#include "app/editor/common/offscreen.h"
#include "app/project/opengl.h"
#include "core/base/problem.h"

namespace shotglass {

Offscreen::~Offscreen() {
    if (renderer)
        context.makeCurrent(&surface);
    renderer.reset();
}

Image Offscreen::render(const DrawList& list) {
    if (!context.isValid()) {
        surface.create();
        context.create();
    }
    if (!context.makeCurrent(&surface))
        throw Error(noOpenGlMessage);
    return (renderer ? *renderer : renderer.emplace()).render(list);
}

} // namespace shotglass
