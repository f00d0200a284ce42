#pragma once
#include "app/project/disk_sync.h"

namespace shotglass {

/// What a project does to the disk: saving, moving and trashing.
class FileOperations {
public:
    FileOperations(Store& files, History& steps, DiskSync& sync) : store(files), history(steps), disk(sync) {}

    /// Saves all that can be saved, then throws the first error.
    void save(const std::vector<std::string>& paths);
    // These act at once, and can be undone.
    /// Moves a file, and rewrites the references to it.
    void move(const std::string& from, const std::string& to);
    void trash(const std::vector<std::string>& paths);

private:
    struct Versions {
        Content saved;
        Content current;
    };
    struct Trashed {
        Versions versions;
        std::optional<std::string> bytes; ///< Unset if it was never saved.
    };
    using Bin = std::map<std::string, Trashed>;

    void saveFile(const std::string& path);
    void requirePortable(const std::string& from, const std::string& to) const;
    void moveNow(const std::string& from, const std::string& to);
    std::map<std::string, Versions> relinkedForMove(const std::string& from, const std::string& to) const;
    void trashNow(const std::vector<std::string>& paths, Bin& bin);
    void restore(Bin& bin);
    void setVersions(const std::string& path, const Versions& versions);

    Store& store;
    History& history;
    DiskSync& disk;
};

} // namespace shotglass
