#pragma once
#include "app/project/worker.h"
#include "render/headless_context.h"
#include "render/renderer.h"

namespace shotglass {

/// A worker whose tasks can render images, as the commands do. Its context shares nothing with the viewports', so
/// that a slow picture holds none of them up.
class Offscreen : public Worker {
public:
    Offscreen() = default;
    ~Offscreen() override;

    /// Renders a list. Only a task on this worker's thread may call it.
    Image draw(const DrawList& list);

private:
    struct Gpu {
        HeadlessContext context;
        Renderer renderer;
    };
    std::unique_ptr<Gpu> gpu;
};

} // namespace shotglass
