#pragma once

#include "core/c/handles.h"
#include "core/live/linked.h"
#include "core/preset/bundle_file.h"

namespace shotglass::c {

class OpenBundle;

/// A preset of a bundle: a file, or one that is written inside another.
struct Preset : Object {
    static constexpr const char* sort = "preset";

    void retire() override { throw std::invalid_argument("a preset lasts as long as its bundle; destroy that"); }
    const std::string& kind() const { return slot->loaded->kind->name; }
    /// Throws if it is of another kind.
    template <class T>
    Linked<T> as() const {
        if (kind() != T::kind)
            throw std::invalid_argument(inQuotes(name) + " is of the kind " + kind() + ", and not " + T::kind);
        return Linked<T>(slot);
    }

    OpenBundle* bundle = nullptr;
    sg_handle handle = 0;
    std::string name;
    std::string path;
    std::string pointer; ///< Within that file.
    std::shared_ptr<PresetSlot> slot;
};

/// A bundle with all its presets loaded. Those that a reload drops keep their last state, and their handles.
class OpenBundle : public Object, private Host {
public:
    static constexpr const char* sort = "bundle";

    ~OpenBundle() override { dropPresets(); }
    void retire() override { dropPresets(); }

    /// Gives whether anything has changed. If it throws, nothing has.
    bool take(std::string_view bytes);
    void edit(const Preset& preset, const Value& document);

    /// An empty kind accepts any.
    Preset& find(const std::string& name, const std::string& kind);
    /// What a reference in a preset leads to. `pointer` is the reference's, within the preset.
    const Preset& usedBy(const Preset& user, const std::string& pointer, const Value& reference) const;
    Value index() const;
    Loader& presets() { return loader; }
    const BundleParts& parts() const { return exported; }

private:
    /// A file's path, and a pointer within it.
    using Place = std::pair<std::string, std::string>;

    std::string read(const std::string& path, std::size_t limit) override;
    bool holds(const std::string& path) override { return exported.contains(path); }

    /// Loads the presets as they are after some files have changed. If one is broken, it calls `undo` and throws.
    void reload(const std::set<std::string>& changed, const std::function<void()>& undo);
    void dropPresets();
    Preset* findOfAnyKind(const std::string& name);
    Preset& enterFile(const LoadedPtr& loaded);
    Preset& enter(const Place& place, const std::string& name, const LoadedPtr& loaded);
    void enterUsed(const Preset& file, const Field& field, const Value& json, const std::string& pointer);

    BundleParts exported;
    std::map<std::string, Value> edits; ///< Documents that stand in for the exported ones.
    Loader loader{*this};
    std::map<Place, Preset*> places;
    std::map<std::string, std::vector<Preset*>> names; ///< And aliases.
    std::vector<Preset*> all;
};

} // namespace shotglass::c
