#pragma once

#include "render/command_runner.h"

namespace shotglass {

/// Wobbles and palette-snaps what a framebuffer already holds, whoever drew it.
class TargetFilter {
public:
    void apply(const ScreenEffects& effects, GLuint framebuffer, Int2 corner, Int2 size);

private:
    void copyTarget(const CommandRunner::Destination& canvas);

    CommandRunner runner;
    gl::Surface copy;
};

} // namespace shotglass
