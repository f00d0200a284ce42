#pragma once
#include "app/project/project.h"
#include "app/project/recovery_writer.h"

namespace shotglass {

/// Keeps a copy of the unsaved edits outside the project, in one store for each running editor. A store goes only
/// when its edits have been saved, undone or discarded, never because the editor ends.
class Recovery : public QObject {
public:
    /// The store of an editor that no longer runs.
    struct Orphan {
        std::string file;
        RecoveredEdits edits;
        bool hasProject; ///< Otherwise the folder that it was made in is no longer there.
        std::unique_ptr<QLockFile> lock;
    };

    Recovery(Project& guarded, std::string storeFolder);

    /// The orphans of the open project, and then those whose project is gone; the newest first.
    const std::vector<Orphan>& orphans() const { return found; }
    /// Brings an orphan's edits into the open project as one undo step.
    void restore(const std::string& file);
    void discard(const std::string& file);
    /// Leaves an orphan for the next start.
    void passOver(const std::string& file);

    /// Waits until this editor's store is up to date.
    void flush() { writer->flush(); }
    /// Deletes this editor's store, once the user has chosen to lose its unsaved edits.
    void discardOwnEdits();
    /// Makes an orphan of this editor's store, so that its edits can be restored in another folder. Gives its file.
    std::string releaseOwnEdits();

private:
    void startStore();
    void findOrphans();

    Project& project;
    std::string folder;
    std::optional<RecoveryWriter> writer;
    std::vector<Orphan> found;
};

} // namespace shotglass
