#include "app/project/watcher.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "app/project/system.h"
#include "core/preset/paths.h"
#include <QElapsedTimer>

namespace shotglass {

Watcher::Watcher(const std::function<void()>& alert) {
    settle.setSingleShot(true);
    settle.setInterval(80);
    nextSlice.setSingleShot(true);
    polling.setInterval(500);
    // Replacing or removing something ends its watch, so it is asked for again.
    const auto changed = [this](const QString& path) {
        watchFolder(utf8(path));
        alertSoon();
    };
    QObject::connect(&system, &QFileSystemWatcher::fileChanged, &settle, changed);
    QObject::connect(&system, &QFileSystemWatcher::directoryChanged, &settle, changed);
    QObject::connect(&settle, &QTimer::timeout, &settle, alert);
    QObject::connect(&polling, &QTimer::timeout, &polling, alert);
    QObject::connect(&nextSlice, &QTimer::timeout, &nextSlice, [this] { addSomeWatches(); });
}

void Watcher::alertSoon() {
    // Not restarted by further events, so that a file written slowly cannot put the reload off.
    if (!settle.isActive())
        settle.start();
}

void Watcher::clear() {
    waiting.clear();
    polling.stop();
    if (const QStringList all = system.files() + system.directories(); !all.isEmpty())
        system.removePaths(all);
}

void Watcher::watchFile(const std::string& path) {
    waiting.insert(path);
    watchFolder(folderOf(path));
}

void Watcher::watchFolder(const std::string& path) {
    waiting.insert(path);
    nextSlice.start();
}

bool Watcher::addWatch(const std::string& path) {
    if (watchesLockFolders())
        return false;
    if (fileExists(path) && system.addPath(qt(path))) {
        // A write may have slipped in before the watch began.
        alertSoon();
        return true;
    }
    // The watch on its folder tells when a missing file comes.
    return system.files().contains(qt(path)) || system.directories().contains(qt(path)) || !fileExists(path);
}

void Watcher::addSomeWatches() {
    constexpr int sliceMilliseconds = 10;
    QElapsedTimer spent;
    for (spent.start(); !waiting.empty() && spent.elapsed() < sliceMilliseconds; waiting.erase(waiting.begin()))
        if (!polling.isActive() && !addWatch(*waiting.begin()))
            polling.start();
    if (!waiting.empty())
        nextSlice.start();
}

} // namespace shotglass
