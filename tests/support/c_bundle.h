#pragma once
#include "core/base/json.h"
#include "core/preset/bundle_file.h"

#include <shotglass/shotglass.h>

#include <algorithm>
#include <stdexcept>

namespace shotglass::test {

/// By names such as "orb.bullet": the fields after the version and the kind, in single quotes.
using CPresets = std::map<std::string, std::string>;

inline std::string bundleOf(const CPresets& presets) {
    BundleParts parts;
    for (auto [name, fields] : presets) {
        std::ranges::replace(fields, '\'', '"');
        const Value preset = parseJson("{" + fields + "}");
        parts[name + ".json"] = {.preset = preset.with("/shotglass", 2).with("/kind", name.substr(name.rfind('.') + 1)),
                                 .name = name};
    }
    return bundleText(parts);
}

/// A bundle that is open in the C interface. It frees the effects that it is told of.
class CBundle {
public:
    explicit CBundle(const CPresets& presets = {}) {
        const std::string bytes = bundleOf(presets);
        handle = own(sg_bundle_open(bytes.data(), static_cast<std::uint32_t>(bytes.size())));
    }
    CBundle(const CBundle&) = delete;
    CBundle& operator=(const CBundle&) = delete;
    ~CBundle() { std::ranges::for_each(owned, sg_destroy); }

    /// Throws if the call that gave it has failed.
    sg_handle own(sg_handle made) {
        if (made == 0)
            throw std::runtime_error(sg_error());
        return owned.emplace_back(made);
    }
    sg_handle operator[](const std::string& name) const { return sg_preset_find(handle, name.c_str(), nullptr); }
    int reload(const CPresets& presets) const {
        const std::string bytes = bundleOf(presets);
        return sg_bundle_reload(handle, bytes.data(), static_cast<std::uint32_t>(bytes.size()));
    }

    sg_handle handle = 0;

private:
    std::vector<sg_handle> owned;
};

/// What one of the calls gives that fill a list.
template <class T>
std::vector<T> listed(int32_t (*call)(sg_handle, const T**), sg_handle effect) {
    const T* items = nullptr;
    const int count = call(effect, &items);
    if (count < 0)
        throw std::runtime_error(sg_error());
    return {items, items + count};
}

} // namespace shotglass::test
