#include "app/project/recovery.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include <QUuid>

namespace shotglass {
namespace {

std::string contentBytes(const Content& content) {
    return content.picture ? pngBytes(*content.picture->first()) : writeJsonLine(content.document);
}

std::string contentDigest(const Content& content) {
    Digest digest;
    digest.add(contentBytes(content));
    return digest.text();
}

} // namespace

Recovery::Recovery(Project& guarded, std::string storeFolder)
    : project(guarded), folder(std::move(storeFolder)),
      store(joinPath(folder, utf8(QUuid::createUuid().toString(QUuid::Id128)) + ".json")), lock(qt(store + ".lock")) {
    soon.setSingleShot(true);
    soon.setInterval(2000);
    connect(&soon, &QTimer::timeout, this, &Recovery::write);
    connect(&project, &Project::opened, this, &Recovery::findOrphans);
    connect(&project, &Project::changed, this, [this] {
        if (project.modified().empty())
            write();
        else if (!soon.isActive())
            soon.start();
    });
}

Recovery::~Recovery() {
    QFile::remove(qt(store));
}

void Recovery::write() {
    Value::Array files;
    for (const std::string& path : project.modified()) {
        const Content& content = project.current(path);
        if (!content.exists())
            continue;
        const std::string bytes = contentBytes(content);
        files.push_back(
            Value::object({{"path", path},
                           {"saved", contentDigest(project.saved(path))},
                           {content.picture ? "png" : "json",
                            content.picture ? QByteArray::fromStdString(bytes).toBase64().toStdString() : bytes}}));
    }
    if (files.empty()) {
        QFile::remove(qt(store));
        return;
    }
    try {
        makeFolder(folder);
        if (!lock.isLocked())
            lock.tryLock();
        writeFile(store, writeJsonLine(Value::object({{"project", project.root()}, {"files", files}})));
    } catch (const Error& error) {
        Q_EMIT project.failed(std::string("Unsaved edits cannot be kept for recovery. ") + error.what());
    }
}

void Recovery::findOrphans() {
    found.clear();
    for (const std::string& path : listFolder(folder).files) {
        if (!path.ends_with(".json") || path == store)
            continue;
        auto taken = std::make_unique<QLockFile>(qt(path + ".lock"));
        // A lock is then stale only when its process is gone, however old it is.
        taken->setStaleLockTime(0);
        if (!taken->tryLock())
            continue;
        try {
            const Value kept = parseJson(project.host.read(path, limits::imageFileBytes));
            if (kept["project"] == project.root())
                found.push_back({path, kept["files"], std::move(taken)});
        } catch (const Error& error) {
            Q_EMIT project.failed(path + ": recovered edits cannot be read: " + error.problem.message);
        }
    }
}

std::vector<std::string> Recovery::orphans() const {
    std::vector<std::string> paths;
    if (!found.empty())
        for (const Value& file : found.back().files.items())
            paths.push_back(file["path"].text());
    return paths;
}

void Recovery::restore() {
    const Value files = found.back().files;
    project.edit("Recover unsaved edits", [&](Draft& draft) {
        for (const Value& file : files.items()) {
            Content content;
            if (file.find("json"))
                content.document = parseJson(file["json"].text());
            else
                content.picture = std::make_shared<const Picture>(project.host.decodeImage(
                    QByteArray::fromBase64(QByteArray::fromStdString(file["png"].text())).toStdString()));
            draft.put(file["path"].text(), content);
        }
    });
    for (const Value& file : files.items())
        if (const Content& saved = project.saved(file["path"].text());
            saved.exists() && file["saved"] != contentDigest(saved))
            project.markConflict(file["path"].text());
    write();
    discard();
}

void Recovery::discard() {
    QFile::remove(qt(found.back().store));
    found.pop_back();
}

} // namespace shotglass
