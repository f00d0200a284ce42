#pragma once
#include "app/export/bundle/bundle.h"
#include "app/export/bundle/flat_art.h"

namespace shotglass {

/// Copies presets into a bundle with all that they draw and play, each once.
class Bundler {
public:
    /// Gives the path for a copy of the preset or script at `source`. `kind` is null for a script.
    using Placer = std::function<std::string(const std::string& source, const Kind* kind, const std::string& name)>;

    Bundler(Loader& presets, Bundle& into, Placer placer) : loader(presets), bundle(into), place(std::move(placer)) {}

    /// Gives the copy's path. Throws if the preset is broken.
    std::string add(const std::string& source);
    /// Of each preset that has been copied, by the copy's path.
    const std::map<std::string, std::string>& sources() const { return sourceOfCopy; }

private:
    /// One struct within the preset that is being copied.
    struct Visit {
        const std::string& source;
        const std::string& copy;
        const void* value;
        bool isShown; ///< False within a field that has no effect, such as a boss that is switched off.

        Visit into(const void* inner, bool applies = true) const { return {source, copy, inner, isShown && applies}; }
    };

    Value copyOfMembers(const Fields& fields, const Value& json, const Visit& owner);
    Value copyOfValue(const Field& field, const Value& json, const Visit& visit);
    std::string addScript(const std::string& source);
    std::string addArt(const FlatArt& art, const std::string& source);

    Loader& loader;
    Bundle& bundle;
    Placer place;
    std::map<std::string, std::string> copyOfSource;
    std::map<std::string, std::string> sourceOfCopy;
};

} // namespace shotglass
