#include "core/c/handles.h"

#include "core/base/problem.h"
#include "core/base/text_encoding.h"

namespace shotglass::c {

namespace {

std::string& lastFailure() {
    thread_local std::string text;
    return text;
}

} // namespace

Shared& shared() {
    // It is never destroyed, since a game may free its effects as the program ends.
    static Shared& all = *new Shared;
    return all;
}

sg_handle handleFor(std::shared_ptr<Object> object) {
    // Some languages take a handle for a signed number.
    if (shared().lastHandle == INT32_MAX)
        throw Error("all handles have been used");
    shared().objects.emplace(shared().lastHandle + 1, std::move(object));
    return ++shared().lastHandle;
}

const std::shared_ptr<Object>& objectOf(sg_handle handle, const char* sort) {
    const auto found = shared().objects.find(handle);
    if (found == shared().objects.end())
        throw std::invalid_argument(
            "the " + std::string(sort) + " " + std::to_string(handle) +
            (handle > 0 && handle <= shared().lastHandle ? " has been destroyed" : " has never been made"));
    return found->second;
}

void refuseHandle(sg_handle handle, const char* sort) {
    throw std::invalid_argument("the handle " + std::to_string(handle) + " is no " + sort);
}

sg_handle handleOfPreset(const void* preset) {
    const auto found = shared().presets.find(preset);
    return found == shared().presets.end() ? 0 : found->second;
}

void noteFailure(const char* call, const std::exception& failure) {
    lastFailure() = validUtf8(std::string(call) + ": " + explanationOf(failure));
}

Box checkedBox(double left, double top, double right, double bottom) {
    const auto side = [](const char* name, double value) {
        return checked(name, std::clamp(value, -largestGameNumber, largestGameNumber));
    };
    return {{side("left", left), side("top", top)}, {side("right", right), side("bottom", bottom)}};
}

} // namespace shotglass::c

SG_API int32_t sg_interface(void) {
    return SG_INTERFACE;
}

SG_API const char* sg_error(void) {
    return shotglass::c::lastFailure().c_str();
}

SG_API int32_t sg_destroy(sg_handle handle) {
    using namespace shotglass::c;
    return numberFrom(__func__, [&] {
        the<Object>(handle).retire();
        shared().objects.erase(handle);
    });
}
