#pragma once
#include "app/project/content.h"

namespace shotglass {

class Store;

/// The changes of one edit while they are put together. Pointers may lead through references into other presets.
class Draft {
public:
    struct Place {
        std::string path;
        std::string pointer;
    };

    explicit Draft(Store& edited) : project(edited) {}

    Value document(const std::string& path) const;
    Value get(const std::string& path, const std::string& pointer) const;
    /// The preset that holds the value at a pointer.
    Place locate(const std::string& path, const std::string& pointer) const;
    /// The file that the reference or image at a pointer names; empty if it names none.
    std::string target(const std::string& path, const std::string& pointer) const;

    /// False if a list on the way lacks the item, as it may in one of several presets that are edited together.
    bool reaches(const std::string& path, const std::string& pointer) const;

    // These leave a preset alone if the pointer does not reach into it.
    /// Sets a value. A stock or unset preset on the way is first copied into the preset that refers to it.
    void set(const std::string& path, const std::string& pointer, const Value& value);
    /// Sets the members of an object in the group or preset at a pointer.
    void setAll(const std::string& path, const std::string& pointer, const Value& members);
    /// Makes the reference or image at a pointer name a file.
    void refer(const std::string& path, const std::string& pointer, const std::string& file);
    /// Replaces the reference at a pointer by a copy of the preset that it names.
    void embed(const std::string& path, const std::string& pointer);

    /// Sets pixels of an image. Those outside it are passed over.
    void paint(const std::string& path, const std::vector<Int2>& pixels, Color color);
    void put(const std::string& path, Content content) { changes[path] = std::move(content); }
    /// Adds a preset under a free name, and gives its path. Its references are written as from the file `from`.
    std::string create(const std::string& folder, const std::string& name, const Value& preset,
                       const std::string& from);
    /// NAME.ending in a folder, or NAME-2.ending and so on, spelled so that every system takes it.
    std::string freePath(const std::string& folder, const std::string& name, const std::string& ending);

    Contents changes;

private:
    Place ownedPlace(const std::string& path, const std::string& pointer);
    void write(const Place& place, const Value& value);

    Store& project;
    std::optional<PathSet> takenNames; ///< The project's files without their letter case, once they are needed.
};

} // namespace shotglass
