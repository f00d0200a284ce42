#include "app/project/recovery.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include <QDir>

namespace shotglass {

Recovery::Recovery(Project& guarded, std::string storeFolder) : project(guarded), folder(std::move(storeFolder)) {
    startStore();
    connect(&project, &Project::opened, this, &Recovery::findOrphans);
    connect(&project, &Project::changed, this, [this] { writer->keep(UnsavedEdits::of(project)); });
}

void Recovery::startStore() {
    writer.emplace(folder, [this](const std::string& message) {
        QMetaObject::invokeMethod(
            this, [this, message] { Q_EMIT project.failed(message); }, Qt::QueuedConnection);
    });
}

void Recovery::findOrphans() {
    found.clear();
    for (const QString& name : QDir(qt(folder)).entryList({"*.json"}, QDir::Files, QDir::Time)) {
        const std::string file = joinPath(folder, utf8(name));
        auto lock = std::make_unique<QLockFile>(qt(file + ".lock"));
        // A lock is then stale only when its process is gone, however old it is.
        lock->setStaleLockTime(0);
        if (file == writer->file || !lock->tryLock())
            continue;
        try {
            const RecoveredEdits edits(file);
            const bool hasProject = isFolder(edits.project());
            if (!hasProject || sameFile(edits.project(), project.root()))
                found.push_back({file, edits, hasProject, std::move(lock)});
        } catch (const Error& error) {
            Q_EMIT project.failed(file + ": recovered edits cannot be read: " + error.problem.message);
        }
    }
    std::stable_partition(found.begin(), found.end(), std::mem_fn(&Orphan::hasProject));
}

void Recovery::restore(const std::string& file) {
    const RecoveredEdits edits(file);
    project.edit("Recover unsaved edits", [&](Draft& draft) { draft.changes = edits.contentsIn(project.root()); });
    for (const std::string& path : edits.changedSince(project))
        project.setConflict(path, true);
    // The old store goes only once this editor's own holds the edits.
    if (writer->flush())
        discard(file);
    else
        passOver(file);
    project.announce();
}

void Recovery::discard(const std::string& file) {
    QFile::remove(qt(file));
    passOver(file);
}

void Recovery::passOver(const std::string& file) {
    const auto orphan = std::ranges::find(found, file, &Orphan::file);
    if (orphan != found.end())
        found.erase(orphan);
}

void Recovery::discardOwnEdits() {
    writer->keep({});
    writer->flush();
}

std::string Recovery::releaseOwnEdits() {
    if (!writer->flush())
        throw Error("The unsaved edits cannot be carried over, since the recovery store cannot be written.");
    std::string file = writer->file;
    startStore();
    return file;
}

} // namespace shotglass
