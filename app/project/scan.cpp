#include "app/project/scan.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/text.h"
#include <QDateTime>
#include <QFileInfo>

namespace shotglass {
namespace {

Stamp stampWithParts(const std::string& path, const ImageParts& parts) {
    std::uint64_t mixed = 0;
    for (const std::set<std::string>& files : {std::set{path}, parts.found, parts.missed})
        for (const std::string& file : files)
            for (const long long number : stampOf(file))
                mixed = mixed * 1'000'003 + static_cast<std::uint64_t>(number);
    return {static_cast<long long>(mixed), 1, 1};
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

ScannedFile scanImage(const std::string& path) {
    QtHost host;
    Loader reader(host);
    ScannedFile file;
    try {
        file.content.picture = reader.picture(path);
    } catch (const Error& error) {
        file.imageProblem = error.problem;
    }
    file.parts = reader.partsOf(path);
    return file;
}

Scan scanKnownFiles(const std::string& root, const Stamps& known, const PartsOfImages& parts) {
    Scan scan{.root = root};
    for (const auto& [path, stamp] : known) {
        const bool hasParts = parts.contains(path);
        const Stamp now = hasParts ? stampWithParts(path, parts.at(path)) : stampOf(path);
        if (now == stamp)
            continue;
        ScannedFile& file = scan.files[path];
        if (hasParts || !isNamedJson(path))
            file = scanImage(path);
        else
            file.content = readPreset(path);
        file.known = stamp;
        file.stamp = now;
    }
    // Last, so that a folder that moves meanwhile is not taken for one whose files were deleted.
    scan.rootExists = isFolder(root);
    return scan;
}

Scan scanFolder(const std::string& root, const Stamps& known, const PartsOfImages& parts) {
    const FolderListing listing = listFolder(root);
    Scan scan = scanKnownFiles(root, known, parts);
    scan.folders = listing.folders;
    for (const std::string& path : listing.files) {
        if (!isNamedJson(path) || known.contains(path))
            continue;
        scan.files[path] = {.stamp = stampOf(path)};
        scan.files[path].content = readPreset(path);
    }
    return scan;
}

} // namespace shotglass
