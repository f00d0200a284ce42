#pragma once

#include "core/c/exported.h"
#include "core/commands/painter.h"
#include "core/live/checked.h"

#include <mutex>
#include <unordered_map>

// What every call of the C interface goes through.
namespace shotglass::c {

/// What a handle names.
class Object {
public:
    static constexpr const char* sort = "handle";

    virtual ~Object() = default;
    /// When its handle is destroyed. Others may still hold it.
    virtual void retire() {}
};

/// All that the library holds.
struct Shared {
    std::mutex turn;
    std::unordered_map<sg_handle, std::shared_ptr<Object>> objects;
    sg_handle lastHandle = 0;
    /// By the address of each preset's struct, which is all that a bullet in flight knows of it.
    std::unordered_map<const void*, sg_handle> presets;
    std::uint32_t reloads = 0; ///< Of all bundles together.
    Painter painter;
};
Shared& shared();

sg_handle handleFor(std::shared_ptr<Object> object);
const std::shared_ptr<Object>& objectOf(sg_handle handle, const char* sort);
[[noreturn]] void refuseHandle(sg_handle handle, const char* sort);

/// Throws if the handle is stale, or names something else.
template <class T>
T& the(sg_handle handle) {
    T* found = dynamic_cast<T*>(objectOf(handle, T::sort).get());
    if (!found)
        refuseHandle(handle, T::sort);
    return *found;
}

/// 0 if it has none, as the default of a reference that is not set.
sg_handle handleOfPreset(const void* preset);

void noteFailure(const char* call, const std::exception& failure);

/// Runs a call's work in its turn. No exception leaves it.
template <class Result, class Work>
Result guarded(const char* call, Result failed, Work work) noexcept {
    try {
        const std::lock_guard lock(shared().turn);
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return static_cast<Result>(work());
        }
    } catch (const std::exception& failure) {
        noteFailure(call, failure);
        return failed;
    }
}

/// For work that gives a number, or nothing for 0.
template <class Work>
std::int32_t numberFrom(const char* call, Work work) {
    return guarded(call, std::int32_t{-1}, work);
}

/// For work that gives a new object.
template <class Work>
sg_handle handleFrom(const char* call, Work work) {
    return guarded(call, sg_handle{0}, [&] { return handleFor(work()); });
}

/// For work that gives a string. Each call of this has a place of its own to keep it.
template <class Work>
const char* textFrom(const char* call, Work work) {
    thread_local std::string kept;
    return guarded<const char*>(call, nullptr, [&] { return (kept = work()).c_str(); });
}

template <class T>
T* present(const char* name, T* pointer) {
    if (!pointer)
        throw std::invalid_argument(std::string(name) + " is NULL");
    return pointer;
}

/// For work that fills a vector, which it is given empty. Each call of this has a place of its own to keep it.
template <class T, class Work>
std::int32_t listFrom(const char* call, const T** list, Work work) {
    thread_local std::vector<T> kept;
    return numberFrom(call, [&] {
        present("list", list);
        kept.clear();
        work(kept);
        *list = kept.data();
        return kept.size();
    });
}

template <class T>
std::span<const T> arrayOf(const char* name, const T* items, std::int32_t count) {
    checked(name, count, 0);
    return {count > 0 ? present(name, items) : items, static_cast<std::size_t>(count)};
}

/// Its sides may lie at any distance, and are drawn in to where a game's numbers end.
Box checkedBox(double left, double top, double right, double bottom);

} // namespace shotglass::c
