#include "app/project/disk_sync.h"
#include "app/project/files.h"
#include "core/base/file_system.h"
#include "core/preset/paths.h"
#include "core/sheet/sheet_file.h"

namespace shotglass {

DiskSync::DiskSync(Store& files, History& steps)
    : store(files), history(steps), watcher([this] { scanInBackground(); }) {
    connect(&store, &Store::changed, this, [this](const PathSet& paths) {
        for (const std::string& path : paths) {
            trackLinks(path);
            watchParts(path);
        }
    });
    // No watch tells when a folder, or one above it, is renamed.
    connect(&rootCheck, &QTimer::timeout, this, [this] {
        if (isFolder(store.root()) == gone)
            watcher.alertSoon();
    });
}

void DiskSync::open(const Scan& scan) {
    stamps.clear();
    unreadableImages.clear();
    watcher.clear();
    gone = false;
    rootCheck.start(1000);
    folders = scan.folders;
    for (const std::string& folder : folders)
        watcher.watchFolder(folder);
    Contents noneReloaded;
    for (const auto& [path, file] : scan.files) {
        stamps[path] = file.stamp;
        watcher.watchFile(path);
        takeContent(path, file.content, noneReloaded);
    }
}

void DiskSync::recheck() {
    applyScan(scanKnownFiles(store.root(), stamps, store.loader.allParts()));
    if (gone)
        throw Error(store.root(), "the project's folder has been moved or deleted; choose its new place in the bar "
                                  "at the top");
}

void DiskSync::noteOwnWrite(const std::string& path) {
    stamps[path] = stampOf(path);
    unreadableImages.erase(path);
    watcher.watchFile(path);
}

void DiskSync::scanInBackground() {
    scanWanted = scanning;
    if (scanning || store.root().empty())
        return;
    scanning = true;
    scanner.run(
        this,
        [root = store.root(), known = stamps, parts = store.loader.allParts()] {
            return scanFolder(root, known, parts);
        },
        [this](const std::shared_future<Scan>& scan) {
            scanning = false;
            if (scanWanted)
                watcher.alertSoon();
            applyScan(scan.get());
        });
}

void DiskSync::applyScan(const Scan& scan) {
    if (scan.root != store.root())
        return;
    const bool wasGone = std::exchange(gone, !scan.rootExists);
    if (gone) {
        renamed = findRenamedRoot();
        return store.announce();
    }
    for (const std::string& folder : scan.folders)
        if (wasGone || !std::ranges::binary_search(folders, folder))
            watcher.watchFolder(folder);
    if (!scan.folders.empty())
        folders = scan.folders;

    Contents reloaded;
    for (const auto& [path, file] : scan.files) {
        // The file may have been saved or read again since the scan began.
        const auto stamp = stamps.find(path);
        if (file.known != (stamp == stamps.end() ? std::nullopt : std::optional(stamp->second)))
            continue;
        stamps[path] = file.stamp;
        watcher.watchFile(path);
        store.touch(path);
        const bool isImage = file.content.picture || file.imageProblem;
        if (isImage)
            takeImage(path, file);
        const bool isPainted = store.saved(path).picture || store.current(path).picture;
        if (!isImage || (isPainted && !unreadableImages.contains(path)))
            takeContent(path, file.content, reloaded);
    }
    history.commitReload(std::move(reloaded));
    if (wasGone || !scan.files.empty())
        store.announce();
}

void DiskSync::takeImage(const std::string& path, const ScannedFile& file) {
    const bool wasUnreadable = unreadableImages.erase(path) > 0;
    const bool isMissing = !namesNumberedImages(fileName(path)) && !fileExists(path);
    if (!file.imageProblem) {
        store.loader.substitute(path, file.content.picture);
    } else if (!store.loader.hasPicture(path) || (wasUnreadable && isMissing)) {
        store.loader.substitute(path, *file.imageProblem);
    } else {
        // The other program may be half way through saving it.
        unreadableImages[path] = *file.imageProblem;
        if (isMissing)
            lookAgainSoon(path);
    }
    store.loader.noteParts(path, file.parts);
}

void DiskSync::watchParts(const std::string& path) {
    const ImageParts parts = store.loader.partsOf(path);
    for (const std::set<std::string>& files : {parts.found, parts.missed})
        for (const std::string& part : files)
            watcher.watchFile(part);
}

void DiskSync::lookAgainSoon(const std::string& path) {
    QTimer::singleShot(1000, this, [this, path] {
        if (!stamps.contains(path) || !unreadableImages.contains(path) || fileExists(path))
            return;
        stamps[path] = {-1};
        watcher.alertSoon();
    });
}

void DiskSync::takeContent(const std::string& path, const Content& found, Contents& reloaded) {
    if (!store.holds(path)) {
        if (!found.exists())
            return store.loader.forget(path);
        store.setSaved(path, found);
        return store.setCurrent(path, found);
    }
    const bool hadEdits = store.isModified(path);
    const bool differs = store.saved(path) != found;
    store.setSaved(path, found);
    if (!hadEdits)
        reloaded[path] = found;
    else if (differs && found.exists())
        store.setConflict(path, true);
    // The loader has just been given, or would read, what is on the disk.
    store.setCurrent(path, store.current(path));
}

/// Presets may refer to files outside the project's folder, which no scan finds.
void DiskSync::trackLinks(const std::string& path) {
    for (const std::string& link : PathSet(store.linksFrom(path))) {
        if (isStock(link) || stamps.contains(link))
            continue;
        noteOwnWrite(link);
        if (!isNamedJson(link) || store.holds(link))
            continue;
        Contents noneReloaded;
        takeContent(link, readPreset(link), noneReloaded);
        trackLinks(link);
    }
}

std::string DiskSync::findRenamedRoot() const {
    // Renaming a folder leaves the stamps of its files as they are, and copying it does not.
    const auto witness = std::ranges::find_if(
        stamps, [&](const auto& file) { return file.first.starts_with(store.root() + "/") && file.second != Stamp{}; });
    if (witness == stamps.end())
        return "";
    for (const FolderEntry& entry : entriesOf(diskPath(folderOf(store.root())))) {
        std::string beside = joinPath(folderOf(store.root()), entry.name);
        if (stampOf(joinPath(beside, store.shortPath(witness->first))) == witness->second)
            return beside;
    }
    return "";
}

} // namespace shotglass
