#pragma once
#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>
#include <map>
#include <set>

namespace shotglass {

/// Tells which files have changed on disk, also when they are replaced, or do not exist yet.
class Watcher {
public:
    /// `alert` is called a moment after something may have changed.
    explicit Watcher(const std::function<void()>& alert);

    void clear();
    /// Whether the file is new to the watcher.
    bool add(const std::string& path);
    void noteOwnWrite(const std::string& path);
    /// Reports the file as changed once more, in a second.
    void lookAgain(const std::string& path);
    void watchFolders(const std::vector<std::string>& folders);
    /// Since the last call.
    std::vector<std::string> changedFiles();

private:
    using Stamp = std::array<qint64, 3>;
    static Stamp stampOf(const std::string& path);
    void renewWatches();

    std::map<std::string, Stamp> stamps;
    std::set<std::string> watchedFolders;
    QFileSystemWatcher system;
    QTimer settle;
    QTimer renew;
};

} // namespace shotglass
