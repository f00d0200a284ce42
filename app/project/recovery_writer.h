#pragma once
#include "app/project/recovery_file.h"
#include <QLockFile>
#include <condition_variable>
#include <thread>

namespace shotglass {

/// Keeps one recovery store up to date from a thread of its own, so that edits reach it even if the window hangs.
class RecoveryWriter {
public:
    /// `complain` is called on the writer's thread.
    RecoveryWriter(const std::string& folder, std::function<void(const std::string&)> complain);
    /// Writes what is still waiting. The store stays, for another editor to find.
    ~RecoveryWriter();

    /// Has the edits written soon. With no files, it removes the store.
    void keep(UnsavedEdits edits);
    /// Waits until what was last given has been written, and tells whether it could be.
    bool flush();

    const std::string file;

private:
    void writeUntilStopped();
    bool write(const UnsavedEdits& edits);

    std::function<void(const std::string&)> onFailure;
    QLockFile owner; ///< Tells other editors that this store is in use.
    std::mutex guard;
    std::condition_variable wake;
    std::optional<UnsavedEdits> waiting;
    bool hurried = false;
    bool stopping = false;
    bool failing = false;
    std::thread thread;
};

} // namespace shotglass
