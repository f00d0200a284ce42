#include "render/headless_context.h"

#include "core/base/problem.h"

#include <OpenGL/OpenGL.h>

#include <array>

namespace shotglass {

HeadlessContext::HeadlessContext() {
    // This profile gives the newest version that there is, which is 4.1.
    const std::array attributes{kCGLPFAOpenGLProfile, static_cast<CGLPixelFormatAttribute>(kCGLOGLPVersion_3_2_Core),
                                static_cast<CGLPixelFormatAttribute>(0)};
    CGLPixelFormatObj format = nullptr;
    GLint count = 0;
    CGLContextObj made = nullptr;
    if (CGLChoosePixelFormat(attributes.data(), &format, &count) == kCGLNoError && format) {
        CGLCreateContext(format, nullptr, &made);
        CGLDestroyPixelFormat(format);
    }
    if (!made)
        throw Error("drawing needs OpenGL 3.3, and none was found");
    CGLSetCurrentContext(made);
    context = made;
}

HeadlessContext::~HeadlessContext() {
    CGLSetCurrentContext(nullptr);
    CGLDestroyContext(static_cast<CGLContextObj>(context));
}

} // namespace shotglass
