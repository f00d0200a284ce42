#pragma once
#include "app/project/content.h"
#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace shotglass {

/// Tells when files or folders may have changed, also when they are replaced, or do not exist yet.
/// While anything cannot be watched, it tells twice a second that they may have.
class Watcher {
public:
    /// `alert` is called a moment after.
    explicit Watcher(const std::function<void()>& alert);

    void clear();
    void watchFile(const std::string& path);
    void watchFolder(const std::string& path);
    void alertSoon();

private:
    void addSomeWatches();
    /// Starts to watch a path. False if changes to it would go unnoticed.
    bool addWatch(const std::string& path);

    PathSet waiting;
    QFileSystemWatcher system;
    QTimer settle;
    QTimer nextSlice;
    QTimer polling;
};

} // namespace shotglass
