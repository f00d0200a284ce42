#pragma once
#include "core/preset/loader.h"

namespace shotglass {

/// What leaves the studio: presets, flat PNGs and bare scripts, by their paths within it. A Loader can read it.
class Bundle : public Host {
public:
    struct Part {
        Value preset;                ///< Null for an image or a script.
        std::string bytes;           ///< Of those.
        std::function<Image()> draw; ///< Of an image that has not been encoded yet.
        std::string nameInProject;   ///< A further name by which a game finds the preset.
    };

    /// Passes over what it does not understand, such as the marks of a merge conflict.
    static Bundle parse(const std::string& text);
    /// Each part has a line of its own, so that branches merge.
    std::string text();

    std::string read(const std::string& path, std::size_t limit) override;
    /// Of a part with all that it uses. It does not depend on the folders that they lie in.
    std::string digestOf(const std::string& path);

    std::map<std::string, Part> parts;

private:
    std::map<std::string, std::string> digests;
};

} // namespace shotglass
