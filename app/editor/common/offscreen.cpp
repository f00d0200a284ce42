#include "app/editor/common/offscreen.h"

namespace shotglass {

Offscreen::~Offscreen() {
    dropWaitingTasks();
    start([this] { gpu.reset(); }).wait();
}

Image Offscreen::draw(const DrawList& list) {
    if (!gpu)
        gpu = std::make_unique<Gpu>();
    return gpu->renderer.render(list);
}

} // namespace shotglass
