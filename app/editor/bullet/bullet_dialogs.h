#pragma once
#include "app/editor/common/workspace.h"

class QWidget;

namespace shotglass {

/// Makes a bullet of each ticked shape, ramp and hue, in one undo step.
void askForFamily(Workspace& workspace, QWidget* parent);
/// Turns the hue of several bullets at once, live.
void askForHueShift(Workspace& workspace, QWidget* parent, std::vector<std::string> paths);

} // namespace shotglass
