#pragma once

#include <epoxy/gl.h>

#include <functional>
#include <vector>

namespace shotglass {

/// Gives the passes the OpenGL state that they assume, and the game its own back on destruction.
class BorrowedContext {
public:
    BorrowedContext();
    BorrowedContext(const BorrowedContext&) = delete;
    BorrowedContext& operator=(const BorrowedContext&) = delete;
    ~BorrowedContext();

private:
    void borrowSwitch(GLenum capability, bool wanted);
    void borrowSwitches();
    void borrowBindings();
    void borrowTextures();
    void borrowViewports();
    void borrowRasterizer();
    void borrowDrawBuffers();

    const int version = epoxy_gl_version();
    /// Run last to first.
    std::vector<std::function<void()>> restores;
};

} // namespace shotglass
