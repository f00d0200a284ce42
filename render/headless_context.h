#pragma once

namespace shotglass {

/// An OpenGL 3.3 context that needs no display, current for as long as it lives. Throws if there is none to be had.
class HeadlessContext {
public:
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* display = nullptr;
    void* context = nullptr;
};

} // namespace shotglass
