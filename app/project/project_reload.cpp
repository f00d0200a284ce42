// How the project follows what other programs do to its files.
#include "app/project/files.h"
#include "app/project/project.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

bool namedJson(const std::string& path) {
    return lowerCase(path).ends_with(".json");
}

} // namespace

void Project::open(const std::string& folder) {
    history.clear();
    entries.clear();
    conflicted.clear();
    unreadableImages.clear();
    watcher.clear();
    loader.forgetAll();
    rootFolder = absolutePath(folder);
    const FolderListing listing = listFolder(rootFolder);
    knownFolders = listing.folders;
    for (const std::string& path : listing.files)
        if (namedJson(path))
            track(path);
    watcher.watchFolders(knownFolders);
    Q_EMIT opened();
    Q_EMIT changed();
}

Content Project::readPreset(const std::string& path) {
    if (!fileExists(path) || !isPresetFile(host, path))
        return {};
    Loader reader(host);
    const Value document = reader.document(path);
    if (document["kind"] == "replay")
        return {};
    return {document, nullptr, !reader.isWellFormed(path)};
}

void Project::track(const std::string& path) {
    if (isStock(path) || !watcher.add(path) || !namedJson(path) || entries.contains(path))
        return;
    const Content content = readPreset(path);
    if (!content.exists())
        return;
    entries[path].saved = content;
    hold(path, content);
    for (const std::string& link : std::set(entries[path].links))
        track(link);
}

void Project::reloadImage(const std::string& path) {
    const bool wasGone = unreadableImages.erase(path) > 0;
    try {
        loader.substitute(path, std::make_shared<const Picture>(naming(
                                    path, [&] { return host.decodeImage(host.read(path, limits::imageFileBytes)); })));
    } catch (const Error& error) {
        // The other program may be half way through saving it.
        if (!loader.hasPicture(path) || (wasGone && !fileExists(path)))
            return loader.forget(path);
        unreadableImages[path] = error.problem;
        if (!fileExists(path))
            watcher.lookAgain(path);
    }
}

void Project::takeFromDisk(const std::string& path, Contents& reloaded) {
    const bool isPainted = saved(path).picture || current(path).picture;
    Content found;
    if (namedJson(path)) {
        found = readPreset(path);
    } else {
        reloadImage(path);
        if (!isPainted || unreadableImages.contains(path))
            return;
        if (loader.hasPicture(path))
            found.picture = loader.picture(path);
    }
    if (!found.exists() && !entries.contains(path))
        return loader.forget(path);
    const bool hadEdits = isModified(path);
    const bool isNew = !entries.contains(path);
    const bool differs = std::exchange(entries[path].saved, found) != found;
    if (!hadEdits && !isNew)
        reloaded[path] = found;
    if (hadEdits && differs && found.exists())
        conflicted.insert(path);
    hold(path, isNew ? found : Content(current(path)));
}

void Project::rescan() {
    if (rootFolder.empty())
        return;
    const FolderListing listing = listFolder(rootFolder);
    std::vector<std::string> touched = watcher.changedFiles();
    for (const std::string& path : listing.files)
        if (namedJson(path) && watcher.add(path))
            touched.push_back(path);
    const bool foldersChanged = std::exchange(knownFolders, listing.folders) != listing.folders;
    watcher.watchFolders(knownFolders);
    if (touched.empty() && !foldersChanged)
        return;

    Contents reloaded;
    for (const std::string& path : touched)
        takeFromDisk(path, reloaded);
    for (const std::string& path : touched)
        if (entries.contains(path))
            for (const std::string& link : std::set(entries[path].links))
                track(link);
    const std::string label = reloaded.size() == 1 ? "Reload " + fileName(reloaded.begin()->first) : "Reload from disk";
    commit(label, std::move(reloaded), 0);
    Q_EMIT changed();
}

void Project::markConflict(const std::string& path) {
    if (isModified(path))
        conflicted.insert(path);
    Q_EMIT changed();
}

void Project::resolve(const std::string& path, bool keepMine) {
    conflicted.erase(path);
    if (!keepMine)
        commit("Reload " + fileName(path), {{path, saved(path)}}, 0);
    Q_EMIT changed();
}

} // namespace shotglass
