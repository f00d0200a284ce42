#pragma once
#include "app/project/store.h"
#include <QDateTime>

// A recovery store is one JSON file with the whole content of each file that has unsaved edits.
namespace shotglass {

/// The unsaved edits of a project at one moment. They are cheap to take, and any thread may write them.
struct UnsavedEdits {
    struct File {
        std::string path;
        Content saved;
        Content current;
    };

    static UnsavedEdits of(const Store& store);
    std::string text() const;

    std::string project;
    std::vector<File> files;
};

/// A store as it is read back.
class RecoveredEdits {
public:
    /// Throws if the file cannot be read.
    explicit RecoveredEdits(const std::string& file);

    const std::string& project() const { return kept["project"].text(); }
    /// The edited files' paths, as they would be if the project's folder were `root`.
    std::vector<std::string> pathsIn(const std::string& root) const;
    Contents contentsIn(const std::string& root) const;
    /// The files that have been saved by someone else since these edits began.
    std::vector<std::string> changedSince(const Store& store) const;

private:
    std::string pathIn(const std::string& root, const Value& file) const;

    Value kept;
    QDateTime written;
};

} // namespace shotglass
