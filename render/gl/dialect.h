#pragma once

// All that differs between desktop OpenGL 3.3 and a browser's WebGL 2.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

namespace shotglass::gl {

#ifdef __EMSCRIPTEN__

constexpr bool isWebGl = true;
constexpr GLenum preciseFormat = GL_RGBA8; // A page exports nothing.
constexpr const char* shaderVersion = "#version 300 es\nprecision highp sampler2D;\n";

inline bool contextIsSufficient() {
    return true; // The page opens WebGL 2 or nothing.
}
inline void letShadersSizePoints() {} // They always do.
inline void setAlphaWritten(bool isWritten) {
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, isWritten);
}

#else

constexpr bool isWebGl = false;
/// No float, since light must stop at white as on a screen, or it would shine through what is laid over it.
constexpr GLenum preciseFormat = GL_RGBA16;
constexpr const char* shaderVersion = "#version 330 core\n";

inline bool contextIsSufficient() {
    return epoxy_is_desktop_gl() && epoxy_gl_version() >= 33;
}
inline void letShadersSizePoints() {
    glEnable(GL_PROGRAM_POINT_SIZE);
}
/// A game's other draw buffers stay masked.
inline void setAlphaWritten(bool isWritten) {
    glColorMaski(0, GL_TRUE, GL_TRUE, GL_TRUE, isWritten);
}

#endif

} // namespace shotglass::gl
