#pragma once
#include "app/project/project.h"
#include <QLockFile>

namespace shotglass {

/// Keeps a copy of the unsaved edits outside the project, one store for each running editor.
class Recovery : public QObject {
public:
    Recovery(Project& guarded, std::string storeFolder);
    /// An orderly end leaves no store.
    ~Recovery() override;

    /// The files whose edits an editor that is no longer running left behind in this project.
    std::vector<std::string> orphans() const;
    /// Brings them back as one undo step.
    void restore();
    void discard();

private:
    struct Orphan {
        std::string store;
        Value files;
        std::unique_ptr<QLockFile> lock;
    };
    void findOrphans();
    void write();

    Project& project;
    std::string folder;
    std::string store;
    QLockFile lock;
    QTimer soon;
    std::vector<Orphan> found;
};

} // namespace shotglass
