#pragma once

#include <atomic>
#include <memory>

namespace shotglass {

/// A value that can be handed out without copying it. It is copied only if it changes while someone still holds it.
template <class T>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    // Declared so that there is no move, which would leave one without a value.
    CopyOnWrite(const CopyOnWrite&) = default;
    CopyOnWrite& operator=(const CopyOnWrite&) = default;

    const T* operator->() const { return value.get(); }
    std::shared_ptr<const T> share() const { return value; }
    T& change() {
        if (value.use_count() > 1)
            value = std::make_shared<T>(*value);
        // The last to let go of it may have read it on another thread.
        std::atomic_thread_fence(std::memory_order_acquire);
        return *value;
    }

private:
    std::shared_ptr<T> value = std::make_shared<T>();
};

} // namespace shotglass
