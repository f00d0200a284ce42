#pragma once
#include "core/bullet/burst.h"
#include "core/draw/draw_list.h"

namespace shotglass {

/// Also through its children.
bool hasShockWave(const Burst& burst);
/// Lines over all that is visible. A shock wave only bends what is behind it, so on a plain backdrop it needs these.
void drawWaveGrid(DrawList& list);

} // namespace shotglass
