#pragma once
#include "app/project/content.h"
#include "core/preset/loader.h"
#include <QObject>

namespace shotglass {

/// The files of a project in memory, as saved and as edited. Paths are absolute.
class Store : public QObject {
    Q_OBJECT

public:
    const std::string& root() const { return rootFolder; }
    /// The project's presets of a kind, or all, with the broken ones.
    std::vector<std::string> presets(std::string_view kind = {}) const;
    /// Every preset, and the images that have been painted.
    std::vector<std::string> files() const;
    bool holds(const std::string& path) const { return entries.contains(path); }
    /// Where a new preset of a kind goes: beside the others of that kind.
    std::string folderFor(std::string_view kind) const;
    /// The files that a preset names.
    const PathSet& linksFrom(const std::string& path) const { return entryAt(path).links; }
    /// The presets that name a file.
    std::vector<std::string> usersOf(const std::string& path) const;
    const Content& current(const std::string& path) const { return entryAt(path).current; }
    const Content& saved(const std::string& path) const { return entryAt(path).saved; }
    /// A path from the project's folder, for people to read.
    std::string shortPath(const std::string& path) const;

    bool isModified(const std::string& path) const { return differing.contains(path); }
    /// Whether a preset, or an image that it names, has unsaved edits.
    bool hasUnsavedWork(const std::string& preset) const;
    std::vector<std::string> modified() const { return {differing.begin(), differing.end()}; }
    /// Files that changed on disk while they had unsaved edits. They are not saved until that is resolved.
    const PathSet& conflicts() const { return conflicted; }

    // For the parts of a Project. Listeners hear of these changes at the next `announce`.
    void reset(const std::string& folder);
    void setCurrent(const std::string& path, Content content);
    void setSaved(const std::string& path, Content content);
    /// Only a file with unsaved edits can be in conflict.
    void setConflict(const std::string& path, bool inConflict);
    /// Marks a file as changed that has changed in the loader alone, such as an image.
    void touch(const std::string& path) { touched.insert(path); }
    void announce();

    QtHost host;
    Loader loader{host};

Q_SIGNALS:
    /// The files whose content, saved state or existence has changed.
    void changed(const PathSet& paths);
    void opened();
    void moved(const std::string& from, const std::string& to);
    /// Something has failed that nobody is waiting for, such as an undo on the disk.
    void failed(const std::string& message);

private:
    struct Entry {
        Content saved;
        Content current;
        PathSet links;
    };

    const Entry& entryAt(const std::string& path) const;
    void compare(const std::string& path);

    std::string rootFolder;
    std::map<std::string, Entry> entries;
    PathSet differing;
    PathSet conflicted;
    PathSet touched;
};

} // namespace shotglass
