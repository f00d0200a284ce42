#include "app/project/watcher.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/preset/paths.h"
#include <QDateTime>
#include <QFileInfo>

namespace shotglass {

Watcher::Watcher(const std::function<void()>& alert) {
    settle.setSingleShot(true);
    settle.setInterval(80);
    renew.setSingleShot(true);
    // Not restarted by further events, so that a file written slowly cannot put the reload off.
    const auto soon = [this] {
        if (!settle.isActive())
            settle.start();
    };
    QObject::connect(&system, &QFileSystemWatcher::fileChanged, &settle, soon);
    QObject::connect(&system, &QFileSystemWatcher::directoryChanged, &settle, soon);
    QObject::connect(&settle, &QTimer::timeout, &settle, alert);
    QObject::connect(&renew, &QTimer::timeout, &renew, [this] { renewWatches(); });
}

Watcher::Stamp Watcher::stampOf(const std::string& path) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(path, error);
    if (error)
        return {};
    const QFileInfo file(qt(path));
    return {written.time_since_epoch().count(), file.size(), file.metadataChangeTime().toMSecsSinceEpoch()};
}

void Watcher::clear() {
    stamps.clear();
    watchedFolders.clear();
    if (const QStringList all = system.files() + system.directories(); !all.isEmpty())
        system.removePaths(all);
}

bool Watcher::add(const std::string& path) {
    if (stamps.contains(path))
        return false;
    noteOwnWrite(path);
    return true;
}

void Watcher::noteOwnWrite(const std::string& path) {
    stamps[path] = stampOf(path);
    renew.start();
}

void Watcher::lookAgain(const std::string& path) {
    QTimer::singleShot(1000, &settle, [this, path] {
        if (!stamps.contains(path) || stamps[path] != Stamp{})
            return;
        stamps[path] = {-1};
        settle.start();
    });
}

void Watcher::watchFolders(const std::vector<std::string>& folders) {
    watchedFolders = {folders.begin(), folders.end()};
    renewWatches();
}

std::vector<std::string> Watcher::changedFiles() {
    std::vector<std::string> changed;
    for (auto& [path, stamp] : stamps)
        if (const Stamp now = stampOf(path); std::exchange(stamp, now) != now)
            changed.push_back(path);
    return changed;
}

void Watcher::renewWatches() {
    // Replacing a file ends its watch, so its folder is watched too.
    std::set<std::string> wanted = watchedFolders;
    for (const auto& entry : stamps)
        wanted.insert({entry.first, folderOf(entry.first)});
    for (const QString& path : system.files() + system.directories())
        wanted.erase(utf8(path));
    QStringList fresh;
    for (const std::string& path : wanted)
        if (fileExists(path))
            fresh << qt(path);
    if (fresh.isEmpty())
        return;
    // A write may have slipped in before the watch began.
    if (system.addPaths(fresh).size() < fresh.size())
        settle.start();
}

} // namespace shotglass
