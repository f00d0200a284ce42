#pragma once

namespace shotglass {

constexpr const char* noOpenGlMessage =
    "Shotglass needs OpenGL 3.3, and this display does not offer it. Update the graphics driver, "
    "or install Mesa's software renderer (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1.";

/// Call it before the application object exists.
void requestOpenGl33();
bool hasOpenGl33();

} // namespace shotglass
