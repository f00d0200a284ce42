#pragma once
#include "app/project/history.h"
#include "app/project/scan.h"
#include "app/project/watcher.h"
#include "app/project/worker.h"

namespace shotglass {

/// Follows what other programs do to a project's files. The folder is scanned on a thread of its own.
class DiskSync : public QObject {
public:
    DiskSync(Store& files, History& steps);

    /// Starts over with the first scan of a folder.
    void open(const Scan& scan);
    /// Takes in changes to the known files only, as before a save. Throws if the project's folder is gone.
    void recheck();
    void noteOwnWrite(const std::string& path);

    /// Images that cannot be read just now, and are shown as they last were.
    const std::map<std::string, Problem>& unreadable() const { return unreadableImages; }
    /// Whether the project's folder has been moved or deleted. Its files are then kept as they were.
    bool rootIsGone() const { return gone; }
    /// If the project's folder is gone, the one beside it that holds the same files; otherwise empty.
    const std::string& renamedRoot() const { return renamed; }

private:
    std::string findRenamedRoot() const;
    void scanInBackground();
    void applyScan(const Scan& scan);
    void takeImage(const std::string& path, const ScannedFile& file);
    void takeContent(const std::string& path, const Content& found, Contents& reloaded);
    void watchParts(const std::string& path);
    void trackLinks(const std::string& path);
    void lookAgainSoon(const std::string& path);

    Store& store;
    History& history;
    Stamps stamps;
    std::vector<std::string> folders;
    std::map<std::string, Problem> unreadableImages;
    std::string renamed;
    bool gone = false;
    bool scanning = false;
    bool scanWanted = false;
    QTimer rootCheck;
    Watcher watcher;
    Worker scanner;
};

} // namespace shotglass
