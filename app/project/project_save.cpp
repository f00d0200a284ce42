// What the project does to the disk: saving, moving and trashing.
#include "app/project/files.h"
#include "app/project/project.h"
#include "app/project/qt_text.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"
#include <QStandardPaths>

namespace shotglass {
namespace {

/// The first redo has already happened, so that its error reaches whoever asked.
class DiskCommand : public QUndoCommand {
public:
    using Act = std::function<bool()>;
    DiskCommand(const std::string& label, Act forwards, Act backwards)
        : QUndoCommand(qt(label)), again(std::move(forwards)), back(std::move(backwards)) {}
    void undo() override { setObsolete(!back()); }
    void redo() override { setObsolete(std::exchange(pushed, true) && !again()); }

private:
    Act again;
    Act back;
    bool pushed = false;
};

void moveToTrash(const std::string& path) {
    makeFolder(utf8(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)));
    QFile file(qt(path));
    if (fileExists(path) && !file.moveToTrash())
        throw Error(path, "cannot be moved to the trash, so it is kept: " + utf8(file.errorString()));
}

/// The document at `holder` once the file `from` is at `to`.
Value relinked(Value document, const std::string& holder, const std::string& from, const std::string& to) {
    if (document.isNull())
        return document;
    if (holder == from)
        return movedDocument(document, from, to);
    std::vector<Link> links = linksOf(document);
    for (std::size_t job = 0; job < document["exports"].items().size(); ++job) {
        const std::string list = childPointer("/exports", job) + "/presets";
        for (std::size_t i = 0; i < document.at(list).items().size(); ++i)
            links.push_back({childPointer(list, i), nullptr, document.at(list).items()[i].text()});
    }
    for (const Link& link : links)
        if (resolvePath(holder, link.target) == from)
            document = document.with(link.pointer, referenceTo(holder, to));
    return document;
}

} // namespace

void Project::saveFile(const std::string& path) {
    if (!isModified(path))
        return;
    if (conflicted.contains(path))
        throw Error(path, "was changed by another program; choose which version to keep, then save");
    const Content& content = current(path);
    if (content.exists()) {
        makeFolder(folderOf(path));
        writeFile(path, content.picture ? pngBytes(*content.picture->first())
                                        : naming(path, [&] { return documentText(content.document); }));
    } else {
        moveToTrash(path);
    }
    entries[path].saved = content;
    unreadableImages.erase(path);
    watcher.noteOwnWrite(path);
}

void Project::saveFiles(const std::vector<std::string>& paths) {
    rescan();
    std::optional<Problem> first;
    for (const std::string& path : paths) {
        try {
            saveFile(path);
        } catch (const Error& error) {
            if (!first)
                first = error.problem;
        }
    }
    Q_EMIT changed();
    if (first)
        throw Error(*first);
}

void Project::save(const std::vector<std::string>& paths) {
    std::set<std::string> all(paths.begin(), paths.end());
    for (const std::string& path : paths)
        if (current(path).exists())
            all.merge(std::set(loader.load(path)->uses));
    saveFiles({all.begin(), all.end()});
}

void Project::saveAll() {
    saveFiles(modified());
}

void Project::pushOnDisk(const std::string& label, std::function<void()> redo, std::function<void()> undo) {
    const auto reporting = [this](std::function<void()> act) {
        return [this, act = std::move(act)] {
            try {
                act();
            } catch (const Error& error) {
                Q_EMIT failed(error.what());
                return false;
            }
            return true;
        };
    };
    rescan();
    redo();
    history.push(new DiskCommand(label, reporting(std::move(redo)), reporting(std::move(undo))));
}

void Project::moveNow(const std::string& from, const std::string& to) {
    if (current(to).exists() || fileExists(to))
        throw Error(to, "already exists; choose another name");
    if (!current(from).exists())
        throw Error(from, "is no longer there");
    if (saved(from).broken && folderOf(from) != folderOf(to))
        throw Error(from, "has errors, so its references cannot follow; mend it first");
    makeFolder(folderOf(to));
    std::map<std::string, Entry> rewritten;
    for (const auto& [path, entry] : entries) {
        Entry changed = entry;
        for (Content* content : {&changed.saved, &changed.current})
            if (!content->broken)
                content->document = relinked(content->document, path, from, to);
        if (changed.saved != entry.saved)
            requireWritable(path);
        if (path == from || changed.saved != entry.saved || changed.current != entry.current)
            rewritten[path == from ? to : path] = changed;
    }
    std::error_code error;
    if (fileExists(from))
        std::filesystem::rename(from, to, error);
    if (error)
        throw Error(from, "cannot be moved: " + error.message());

    entries[to].saved = std::exchange(entries[from].saved, {});
    hold(from, {});
    watcher.noteOwnWrite(from);
    if (conflicted.erase(from) > 0)
        conflicted.insert(to);
    for (const auto& [path, entry] : rewritten) {
        try {
            if (entry.saved != saved(path))
                writeFile(path, documentText(entry.saved.document));
            entries[path].saved = entry.saved;
        } catch (const Error& failure) {
            // Its new reference stays open as an unsaved edit.
            Q_EMIT failed(failure.what());
        }
        watcher.noteOwnWrite(path);
        hold(path, entry.current);
    }
    Q_EMIT moved(from, to);
    Q_EMIT changed();
}

void Project::move(const std::string& from, const std::string& to) {
    if (from != to)
        pushOnDisk((folderOf(from) == folderOf(to) ? "Rename " : "Move ") + presetName(from),
                   [=, this] { moveNow(from, to); }, [=, this] { moveNow(to, from); });
}

void Project::trash(const std::vector<std::string>& paths) {
    struct Kept {
        Entry entry;
        std::optional<std::string> bytes;
    };
    const auto kept = std::make_shared<std::map<std::string, Kept>>();
    const auto become = [this](const std::string& path, const Entry& entry) {
        entries[path].saved = entry.saved;
        hold(path, entry.current);
        watcher.noteOwnWrite(path);
    };
    const auto restore = [=, this] {
        for (const auto& [path, old] : std::exchange(*kept, {})) {
            if (fileExists(path))
                throw Error(path, "exists again, so the deleted one stays in the trash");
            if (old.bytes)
                writeFile(path, *old.bytes);
            become(path, old.entry);
        }
        Q_EMIT changed();
    };
    const auto remove = [=, this] {
        for (const std::string& path : paths) {
            try {
                const Kept old{entries[path], fileExists(path) ? std::optional(host.read(path, limits::imageFileBytes))
                                                               : std::nullopt};
                moveToTrash(path);
                kept->emplace(path, old);
            } catch (const Error&) {
                restore();
                throw;
            }
            become(path, {});
        }
        Q_EMIT changed();
    };
    pushOnDisk("Delete " + (paths.size() == 1 ? presetName(paths.front()) : std::to_string(paths.size()) + " presets"),
               remove, restore);
}

} // namespace shotglass
