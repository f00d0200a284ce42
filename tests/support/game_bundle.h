#pragma once
#include "app/project/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/bundle_file.h"

namespace shotglass::test {

/// The bundle of the one game that has been exported into a folder.
class GameBundle : public Host {
public:
    /// It is empty if there is none.
    explicit GameBundle(const std::string& folder) {
        for (const char* home : {"", "shotglass/", "addons/shotglass/"})
            if (const auto text = readIfPossible(joinPath(folder, std::string(home) + bundleFileName)))
                parts = readBundle(*text);
    }

    /// Sorted, on one line.
    std::string names() const {
        std::set<std::string> sorted;
        for (const auto& [path, part] : parts)
            if (!part.name.empty())
                sorted.insert(part.name);
        return join({sorted.begin(), sorted.end()}, " ");
    }
    std::string pathOf(const std::string& name) const {
        const auto found = std::ranges::find_if(parts, [&](const auto& part) { return part.second.name == name; });
        return found == parts.end() ? "" : found->first;
    }
    /// Empty if no preset has that name.
    BundlePart named(const std::string& name) const {
        return parts.contains(pathOf(name)) ? parts.at(pathOf(name)) : BundlePart();
    }
    std::string read(const std::string& path, std::size_t /*limit*/) override {
        if (!parts.contains(path))
            throw Error(path, "is not in the bundle");
        const BundlePart& part = parts.at(path);
        return part.preset.isNull() ? part.bytes : writeJson(part.preset);
    }

    BundleParts parts;
};

} // namespace shotglass::test
