// The project's state in memory, and its undo history.
#include "app/project/project.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"

namespace shotglass {

class Project::Edit : public QUndoCommand {
public:
    Edit(Project& owner, const std::string& label, Contents old, Contents made, int gestureId)
        : QUndoCommand(qt(label)), project(owner), before(std::move(old)), after(std::move(made)), gesture(gestureId) {}

    void undo() override { project.apply(before); }
    void redo() override { project.apply(after); }
    int id() const override { return gesture == 0 ? -1 : gesture; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = *static_cast<const Edit*>(command);
        before.insert(later.before.begin(), later.before.end());
        for (const auto& [path, content] : later.after)
            after[path] = content;
        setObsolete(before == after);
        return true;
    }

private:
    Project& project;
    Contents before;
    Contents after;
    int gesture;
};

Project::Project() : watcher([this] { rescan(); }) {}

std::vector<std::string> Project::presets(std::string_view kind) const {
    std::vector<std::string> found;
    for (const auto& [path, entry] : entries)
        if (entry.current.exists() && !entry.current.picture &&
            (kind.empty() || entry.current.document["kind"].text() == kind))
            found.push_back(path);
    return found;
}

std::string Project::folderFor(std::string_view kind) const {
    for (const std::string& path : presets(kind))
        if (path.starts_with(rootFolder + "/"))
            return folderOf(path);
    return rootFolder;
}

std::vector<std::string> Project::usersOf(const std::string& path) const {
    std::vector<std::string> users;
    for (const auto& [user, entry] : entries)
        if (entry.links.contains(path))
            users.push_back(user);
    return users;
}

const Content& Project::current(const std::string& path) const {
    static const Content none;
    const auto entry = entries.find(path);
    return entry == entries.end() ? none : entry->second.current;
}

const Content& Project::saved(const std::string& path) const {
    const auto entry = entries.find(path);
    return entry == entries.end() ? current(path) : entry->second.saved;
}

std::string Project::shortPath(const std::string& path) const {
    return path.starts_with(rootFolder + "/") ? path.substr(rootFolder.size() + 1) : path;
}

std::vector<std::string> Project::modified() const {
    std::vector<std::string> paths;
    for (const auto& [path, entry] : entries)
        if (entry.current != entry.saved)
            paths.push_back(path);
    return paths;
}

int Project::newGesture() {
    static int last = 0;
    return ++last;
}

void Project::edit(const std::string& label, const std::function<void(Draft&)>& change, int gesture) {
    Draft draft(*this);
    change(draft);
    for (auto& [path, content] : draft.changes) {
        if (isStock(path))
            throw Error(path, "is built in, and cannot be changed; duplicate it");
        if (!entries.contains(path) && content.picture && fileExists(path)) {
            const Content onDisk{{}, loader.picture(path)};
            entries[path] = {onDisk, onDisk};
        }
        if (content.document.isNull())
            continue;
        const LoadedPtr linked = loader.link(path, content.document);
        for (const Problem& problem : linked->problems)
            if (problem.level == Problem::Level::Error)
                throw Error(problem);
        content.document = linked->document;
    }
    commit(label, std::move(draft.changes), gesture);
}

void Project::commit(const std::string& label, Contents after, int gesture) {
    std::erase_if(after, [&](const auto& change) { return change.second == current(change.first); });
    Contents before;
    for (const auto& change : after)
        before[change.first] = current(change.first);
    if (!after.empty())
        history.push(new Edit(*this, label, std::move(before), std::move(after), gesture));
}

void Project::apply(const Contents& contents) {
    // A broken file cannot be brought back, so it stands for whatever the disk holds.
    for (const auto& [path, content] : contents)
        hold(path, content.broken ? Content(saved(path)) : content);
    for (const auto& change : contents)
        for (const std::string& link : std::set(entries[change.first].links))
            track(link);
    Q_EMIT changed();
}

void Project::hold(const std::string& path, const Content& content) {
    Entry& entry = entries[path];
    entry.current = content;
    if (content == entry.saved)
        conflicted.erase(path);
    if (content.broken)
        loader.forget(path);
    else if (content.picture)
        loader.substitute(path, content.picture);
    else
        loader.substitute(path, content.document);
    if (!content.exists() && entry.saved.picture)
        loader.substitute(path, PicturePtr());
    entry.links.clear();
    if (!content.document.isNull())
        for (const Link& link : linksOf(content.document))
            entry.links.insert(resolvePath(path, link.target));
}

} // namespace shotglass
