#pragma once

#include "core/play/controls.h"

namespace shotglass {

/// All connected gamepads as one. GLFW must have been started; it knows the layouts of the common ones.
Gamepad readGamepads();
/// For a program whose window is not GLFW's. It starts GLFW on first use, and reads nothing if that fails.
Gamepad pollGamepads();

} // namespace shotglass
