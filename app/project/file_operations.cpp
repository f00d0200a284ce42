#include "app/project/file_operations.h"
#include "app/project/files.h"
#include "app/project/portable_names.h"
#include "app/project/system.h"
#include "core/authoring/png_rewrite.h"
#include "core/base/file_system.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"

namespace shotglass {
namespace {

/// The document at `holder` once the file `from` is at `to`.
Value relinked(Value document, const std::string& holder, const std::string& from, const std::string& to) {
    if (document.isNull())
        return document;
    if (holder == from)
        return movedDocument(document, from, to);
    std::vector<Link> links = linksOf(document);
    for (std::size_t job = 0; job < memberOf(document, &ProjectFile::exports).items().size(); ++job) {
        const std::string list = pointerTo(&ProjectFile::exports, job, &ExportJob::presets);
        for (std::size_t i = 0; i < document.at(list).items().size(); ++i)
            links.push_back({childPointer(list, i), nullptr, document.at(list).items()[i].text()});
        for (const auto option : ExportJob::fileOptions)
            if (const std::string pointer = pointerTo(&ProjectFile::exports, job, option);
                !document.at(pointer).text().empty())
                links.push_back({pointer, nullptr, document.at(pointer).text()});
    }
    for (const Link& link : links)
        if (resolvePath(holder, link.target) == from)
            document = document.with(link.pointer, referenceTo(holder, to));
    return document;
}

/// In the manner of the PNG that it replaces, if there is one that can hold it.
std::string paintedFile(Host& host, const std::string& path, const Content& painted) {
    const std::string old = fileExists(path) ? host.read(path, limits::imageFileBytes) : "";
    const std::optional<std::string> rewritten = rewrittenPng(old, *painted.picture->first());
    return rewritten ? *rewritten : painted.png();
}

} // namespace

void FileOperations::saveFile(const std::string& path) {
    if (!store.isModified(path))
        return;
    if (store.conflicts().contains(path))
        throw Error(path, "was changed by another program; choose which version to keep, then save");
    const Content& content = store.current(path);
    if (content.exists()) {
        makeFolder(folderOf(path));
        writeFile(path, content.picture ? paintedFile(store.host, path, content)
                                        : naming(path, [&] { return documentText(content.document); }));
    } else {
        moveToTrash(path);
    }
    store.setSaved(path, content);
    disk.noteOwnWrite(path);
}

void FileOperations::save(const std::vector<std::string>& paths) {
    disk.recheck();
    std::optional<Problem> first;
    for (const std::string& path : paths) {
        try {
            saveFile(path);
        } catch (const Error& error) {
            if (!first)
                first = error.problem;
        }
    }
    store.announce();
    if (first)
        throw Error(*first);
}

void FileOperations::setVersions(const std::string& path, const Versions& versions) {
    store.setSaved(path, versions.saved);
    store.setCurrent(path, versions.current);
    disk.noteOwnWrite(path);
}

/// The files that a move changes, by their paths after it. Throws if one cannot be written.
std::map<std::string, FileOperations::Versions> FileOperations::relinkedForMove(const std::string& from,
                                                                                const std::string& to) const {
    std::map<std::string, Versions> rewritten;
    for (const std::string& path : store.files()) {
        Versions changed{store.saved(path), store.current(path)};
        for (Content* content : {&changed.saved, &changed.current})
            if (!content->broken)
                content->document = relinked(content->document, path, from, to);
        if (changed.saved != store.saved(path))
            requireWritable(path);
        if (path == from || changed.saved != store.saved(path) || changed.current != store.current(path))
            rewritten[path == from ? to : path] = changed;
    }
    return rewritten;
}

void FileOperations::moveNow(const std::string& from, const std::string& to) {
    const bool changesOnlyCase = withoutCase(from) == withoutCase(to) && sameFile(from, to);
    if (store.current(to).exists() || (fileExists(to) && !changesOnlyCase))
        throw Error(to, "already exists; choose another name");
    if (!store.current(from).exists())
        throw Error(from, "is no longer there");
    if (store.saved(from).broken && folderOf(from) != folderOf(to))
        throw Error(from, "has errors, so its references cannot follow; mend it first");
    makeFolder(folderOf(to));
    const std::map<std::string, Versions> rewritten = relinkedForMove(from, to);
    std::error_code error;
    // Some file systems take the two names for one, and would do nothing.
    const std::string between = changesOnlyCase ? from + ".renamed" : from;
    if (changesOnlyCase)
        std::filesystem::rename(diskPath(from), diskPath(between), error);
    if (!error && fileExists(between))
        std::filesystem::rename(diskPath(between), diskPath(to), error);
    if (error)
        throw Error(from, "cannot be moved: " + error.message());

    PathSet conflicts = store.conflicts();
    if (conflicts.erase(from) > 0)
        conflicts.insert(to);
    store.setSaved(to, store.saved(from));
    setVersions(from, {});
    for (auto [path, versions] : rewritten) {
        try {
            if (versions.saved != store.saved(path))
                writeFile(path, documentText(versions.saved.document));
        } catch (const Error& failure) {
            // Its new reference stays open as an unsaved edit.
            versions.saved = store.saved(path);
            Q_EMIT store.failed(failure.what());
        }
        setVersions(path, versions);
        store.setConflict(path, conflicts.contains(path));
    }
    Q_EMIT store.moved(from, to);
    store.announce();
}

/// Throws if the move would bring in a name that keeps the project from being cloned on another system.
void FileOperations::requirePortable(const std::string& from, const std::string& to) const {
    std::vector<std::string> paths = store.presets();
    std::erase(paths, from);
    const Problems before = unportableNames(paths, store.root());
    paths.push_back(to);
    for (const Problem& problem : unportableNames(paths, store.root()))
        if (std::ranges::find(before, problem.message, &Problem::message) == before.end())
            throw Error(to, problem.message.substr(0, problem.message.rfind(';')) + "; choose another name");
}

void FileOperations::move(const std::string& from, const std::string& to) {
    if (from == to)
        return;
    disk.recheck();
    requirePortable(from, to);
    history.commitOnDisk((folderOf(from) == folderOf(to) ? "Rename " : "Move ") + presetName(from),
                         [=, this] { moveNow(from, to); }, [=, this] { moveNow(to, from); });
}

void FileOperations::trashNow(const std::vector<std::string>& paths, Bin& bin) {
    for (const std::string& path : paths) {
        try {
            Trashed old{.versions = {store.saved(path), store.current(path)}};
            if (fileExists(path))
                old.bytes = store.host.read(path, limits::imageFileBytes);
            moveToTrash(path);
            bin.emplace(path, old);
        } catch (const Error&) {
            restore(bin);
            throw;
        }
        setVersions(path, {});
    }
    store.announce();
}

void FileOperations::restore(Bin& bin) {
    const Bin trashed = std::exchange(bin, {});
    for (const auto& [path, old] : trashed) {
        if (fileExists(path))
            throw Error(path, "exists again, so the deleted one stays in the trash");
        if (old.bytes)
            writeFile(path, *old.bytes);
        setVersions(path, old.versions);
    }
    store.announce();
}

void FileOperations::trash(const std::vector<std::string>& paths) {
    disk.recheck();
    const auto bin = std::make_shared<Bin>();
    const std::string what = paths.size() == 1 ? presetName(paths.front()) : std::to_string(paths.size()) + " presets";
    history.commitOnDisk(
        "Delete " + what, [=, this] { trashNow(paths, *bin); }, [=, this] { restore(*bin); });
}

} // namespace shotglass
