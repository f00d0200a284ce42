#pragma once

#include <memory>

namespace shotglass {

/// Something derived from a preset, worked out on first use. A copy starts empty, since its owner may be changed.
template <class T>
class Memo {
public:
    Memo() = default;
    Memo(const Memo& /*other*/) {}
    Memo& operator=(Memo /*other*/) {
        value.reset();
        return *this;
    }

    template <class Make>
    const std::shared_ptr<T>& get(Make make) const {
        if (!value)
            value = std::make_shared<T>(make());
        return value;
    }

private:
    mutable std::shared_ptr<T> value;
};

} // namespace shotglass
