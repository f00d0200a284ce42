#pragma once
#include "core/preset/bundle_file.h"
#include "core/preset/loader.h"

namespace shotglass {

/// What leaves the studio: presets, flat PNGs and bare scripts, by their paths within it. A Loader can read it.
class Bundle : public Host {
public:
    /// As presets.shotglass holds it.
    std::string text();
    /// Draws the image only if its bytes are needed, and the bundle lacks it.
    void addImage(const std::string& path, std::function<Image()> draw);

    std::string read(const std::string& path, std::size_t limit) override;
    /// Of a part with all that it uses. It does not depend on the folders that they lie in.
    std::string digestOf(const std::string& path);

    BundleParts parts;

private:
    void drawIfUndrawn(const std::string& path, BundlePart& part);

    std::map<std::string, std::function<Image()>> undrawn;
    std::map<std::string, std::string> digests;
};

} // namespace shotglass
