#pragma once
#include "app/project/draft.h"
#include "app/project/images.h"
#include "app/project/watcher.h"
#include "core/preset/loader.h"
#include <QUndoStack>

namespace shotglass {

/// A folder of presets and images, with the edits made to them. Paths are absolute.
class Project : public QObject {
    Q_OBJECT

public:
    Project();

    /// Drops all edits and the undo history.
    void open(const std::string& folder);
    const std::string& root() const { return rootFolder; }
    /// The project's presets of a kind, or all, with the broken ones.
    std::vector<std::string> presets(std::string_view kind = {}) const;
    const std::vector<std::string>& folders() const { return knownFolders; }
    /// Where a new preset of a kind goes: beside the others of that kind.
    std::string folderFor(std::string_view kind) const;
    /// The presets that name a file.
    std::vector<std::string> usersOf(const std::string& path) const;
    const Content& current(const std::string& path) const;
    const Content& saved(const std::string& path) const;
    /// From the root, for people to read.
    std::string shortPath(const std::string& path) const;

    /// One undo step, shared with the edit before if both have the same gesture. Throws, changing nothing, if a preset
    /// would be invalid.
    void edit(const std::string& label, const std::function<void(Draft&)>& change, int gesture = 0);
    static int newGesture();

    bool isModified(const std::string& path) const { return current(path) != saved(path); }
    std::vector<std::string> modified() const;
    /// Saves presets with the unsaved presets and images that they use.
    void save(const std::vector<std::string>& paths);
    /// Saves all that can be saved, then throws the first error.
    void saveAll();

    // These act on the disk at once, and can be undone.
    /// References follow.
    void move(const std::string& from, const std::string& to);
    void trash(const std::vector<std::string>& paths);

    /// Takes in what other programs have changed.
    void rescan();
    /// Files that changed on disk while they had unsaved edits. They are not saved until that is resolved.
    const std::set<std::string>& conflicts() const { return conflicted; }
    void markConflict(const std::string& path);
    void resolve(const std::string& path, bool keepMine);
    /// Images that cannot be read just now, and are shown as they last were.
    const std::map<std::string, Problem>& unreadable() const { return unreadableImages; }

    QtHost host;
    Loader loader{host};
    QUndoStack history;

Q_SIGNALS:
    /// After any change to a file's content, saved state or existence.
    void changed();
    void opened();
    void moved(const std::string& from, const std::string& to);
    /// An undo or redo on the disk has failed.
    void failed(const std::string& message);

private:
    struct Entry {
        Content saved;
        Content current;
        std::set<std::string> links;
    };
    class Edit;

    void apply(const Contents& contents);
    void commit(const std::string& label, Contents after, int gesture);
    void hold(const std::string& path, const Content& content);
    void track(const std::string& path);
    void takeFromDisk(const std::string& path, Contents& reloaded);
    void reloadImage(const std::string& path);
    Content readPreset(const std::string& path);
    void saveFiles(const std::vector<std::string>& paths);
    void saveFile(const std::string& path);
    void moveNow(const std::string& from, const std::string& to);
    void pushOnDisk(const std::string& label, std::function<void()> redo, std::function<void()> undo);

    std::string rootFolder;
    std::vector<std::string> knownFolders;
    std::map<std::string, Entry> entries; ///< Every preset, and the images that have been painted.
    std::set<std::string> conflicted;
    std::map<std::string, Problem> unreadableImages;
    Watcher watcher;
};

} // namespace shotglass
