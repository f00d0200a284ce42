#include "app/project/recovery_file.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/base/resources.h"
#include <QFileInfo>

namespace shotglass {
namespace {

std::string contentDigest(const Content& content) {
    Digest digest;
    digest.add(content.picture ? content.png() : writeJsonLine(content.document));
    return digest.text();
}

} // namespace

UnsavedEdits UnsavedEdits::of(const Store& store) {
    UnsavedEdits edits{.project = store.root()};
    for (const std::string& path : store.modified())
        if (store.current(path).exists())
            edits.files.push_back({path, store.saved(path), store.current(path)});
    return edits;
}

std::string UnsavedEdits::text() const {
    Value::Array items;
    for (const File& file : files) {
        Value::Object item{{"path", file.path}, {"saved", contentDigest(file.saved)}};
        if (file.current.picture)
            item.emplace_back("png", QByteArray::fromStdString(file.current.png()).toBase64().toStdString());
        else
            item.emplace_back("json", writeJsonLine(file.current.document));
        items.emplace_back(std::move(item));
    }
    return writeJsonLine(
        Value::object({{"release", std::string(programVersion())}, {"project", project}, {"files", items}}));
}

RecoveredEdits::RecoveredEdits(const std::string& file)
    : kept(parseJson(QtHost().read(file, limits::imageFileBytes))), written(QFileInfo(qt(file)).lastModified()) {}

std::string RecoveredEdits::pathIn(const std::string& root, const Value& file) const {
    const std::string& path = file["path"].text();
    return path.starts_with(project() + "/") ? root + path.substr(project().size()) : path;
}

std::vector<std::string> RecoveredEdits::pathsIn(const std::string& root) const {
    std::vector<std::string> paths;
    for (const Value& file : kept["files"].items())
        paths.push_back(pathIn(root, file));
    return paths;
}

Contents RecoveredEdits::contentsIn(const std::string& root) const {
    Contents contents;
    for (const Value& file : kept["files"].items()) {
        Content& content = contents[pathIn(root, file)];
        if (file.find("json")) {
            content.document = parseJson(file["json"].text());
        } else {
            const QByteArray png = QByteArray::fromBase64(QByteArray::fromStdString(file["png"].text()));
            content.picture = std::make_shared<const Picture>(QtHost().decodeImage(png.toStdString()));
        }
    }
    return contents;
}

std::vector<std::string> RecoveredEdits::changedSince(const Store& store) const {
    // Another release may have another digest of the same file, so then only its time can tell.
    const bool isOtherRelease = kept["release"].text() != programVersion();
    std::vector<std::string> paths;
    for (const Value& file : kept["files"].items()) {
        const std::string path = pathIn(store.root(), file);
        const bool isUnchanged =
            isOtherRelease ? sameFile(project(), store.root()) && QFileInfo(qt(path)).lastModified() <= written
                           : file["saved"] == contentDigest(store.saved(path));
        if (store.saved(path).exists() && !isUnchanged)
            paths.push_back(path);
    }
    return paths;
}

} // namespace shotglass
