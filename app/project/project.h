#pragma once
#include "app/project/draft.h"
#include "app/project/file_operations.h"

namespace shotglass {

/// A folder of presets and images, with the edits made to them. It joins a store, its history and the disk.
class Project : public Store {
public:
    /// Opens a folder, and drops all edits and the undo history.
    void open(const std::string& folder);
    /// The same for a folder that has been scanned beforehand.
    void open(const Scan& scan);

    /// Makes an undo step, shared with the edit before if both have one gesture. Throws, changing nothing, if a preset
    /// would be invalid.
    void edit(const std::string& label, const std::function<void(Draft&)>& change, int gesture = 0);
    static int newGesture();
    /// Ends a conflict with the disk.
    void resolve(const std::string& path, bool keepMine);

    /// Saves presets with the unsaved presets and images that they use.
    void save(const std::vector<std::string>& paths);
    void saveAll() { operations.save(modified()); }
    void move(const std::string& from, const std::string& to) { operations.move(from, to); }
    void trash(const std::vector<std::string>& paths) { operations.trash(paths); }
    const std::map<std::string, Problem>& unreadable() const { return disk.unreadable(); }

    History history{*this};
    DiskSync disk{*this, history};

private:
    FileOperations operations{*this, history, disk};
};

} // namespace shotglass
