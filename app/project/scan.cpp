#include "app/project/scan.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/text.h"
#include <QDateTime>
#include <QFileInfo>

namespace shotglass {
namespace {

void readInto(ScannedFile& file, const std::string& path) {
    if (isNamedJson(path)) {
        file.content = readPreset(path);
        return;
    }
    try {
        QtHost host;
        file.content.picture = Loader(host).picture(path);
    } catch (const Error& error) {
        file.imageProblem = error.problem;
    }
}

} // namespace

Stamp stampOf(const std::string& path) {
    std::error_code error;
    const auto written = std::filesystem::last_write_time(diskPath(path), error);
    if (error)
        return {};
    const QFileInfo file(qt(path));
    return {written.time_since_epoch().count(), file.size(), file.metadataChangeTime().toMSecsSinceEpoch()};
}

bool isNamedJson(const std::string& path) {
    return lowerCase(path).ends_with(".json");
}

Content readPreset(const std::string& path) {
    QtHost host;
    if (!fileExists(path) || !isPresetFile(host, path))
        return {};
    Loader reader(host);
    const Value document = reader.document(path);
    if (isRecording(document))
        return {};
    return {.document = document, .broken = !reader.isWellFormed(path)};
}

Scan scanKnownFiles(const std::string& root, const Stamps& known) {
    Scan scan{.root = root};
    for (const auto& [path, stamp] : known) {
        const Stamp now = stampOf(path);
        if (now == stamp)
            continue;
        scan.files[path] = {.known = stamp, .stamp = now};
        readInto(scan.files[path], path);
    }
    // Last, so that a folder that moves meanwhile is not taken for one whose files were deleted.
    scan.rootExists = isFolder(root);
    return scan;
}

Scan scanFolder(const std::string& root, const Stamps& known) {
    const FolderListing listing = listFolder(root);
    Scan scan = scanKnownFiles(root, known);
    scan.folders = listing.folders;
    for (const std::string& path : listing.files) {
        if (!isNamedJson(path) || known.contains(path))
            continue;
        scan.files[path] = {.stamp = stampOf(path)};
        readInto(scan.files[path], path);
    }
    return scan;
}

} // namespace shotglass
