#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include <QSaveFile>

namespace shotglass {
namespace fs = std::filesystem;
namespace {

void openForSaving(QSaveFile& file, const std::string& path) {
    if (const std::string folder = folderOf(path); !folder.empty() && !isFolder(folder))
        throw Error(path, "cannot be written: the folder " + folder + " does not exist");
    std::error_code ignored;
    if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        throw Error(path, "cannot be written: it is a folder or a device, not a file");
    if (!file.open(QIODevice::WriteOnly))
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
}

} // namespace

void writeFile(const std::string& path, std::string_view bytes) {
    QSaveFile file(qt(path));
    openForSaving(file, path);
    // commit() ignores a failed flush in Qt 6.4 (QTBUG-132332).
    if (file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush() || !file.commit())
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
}

void requireWritable(const std::string& path) {
    QSaveFile file(qt(path));
    openForSaving(file, path);
}

void requireNotSource(const std::string& path, const Loaded& preset) {
    if (sameFile(path, preset.path))
        throw Error(path, "is the preset itself, and will not be replaced; choose another name");
    for (const std::string& used : preset.uses)
        if (sameFile(path, used))
            throw Error(path, "is used by " + preset.path + ", and will not be replaced; choose another name");
}

void makeFolder(const std::string& path) {
    std::error_code error;
    if (!path.empty())
        fs::create_directories(path, error);
    if (error)
        throw Error(path, "the folder cannot be made: " + error.message());
}

bool fileExists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool sameFile(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored);
}

std::string absolutePath(const std::string& path) {
    if (isStock(path))
        return path;
    const fs::path complete = fs::absolute(path.empty() ? "." : path).lexically_normal();
    return (complete.has_filename() ? complete : complete.parent_path()).generic_string();
}

std::string joinPath(const std::string& folder, const std::string& name) {
    return (fs::path(folder) / name).lexically_normal().generic_string();
}

FolderListing listFolder(const std::string& folder, std::size_t most) {
    FolderListing listing{{folder}, {}};
    // Breadth first, so that `most` cuts off the deepest entries.
    for (std::size_t next = 0; next < listing.folders.size() && listing.files.size() + next < most; ++next) {
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(listing.folders[next], ignored)) {
            const std::string path = entry.path().lexically_normal().generic_string();
            if (fileName(path).starts_with('.'))
                continue;
            if (!entry.is_directory(ignored))
                listing.files.push_back(path);
            else if (!entry.is_symlink(ignored) && !fileExists(joinPath(path, packMarker)))
                listing.folders.push_back(path);
        }
    }
    std::sort(listing.folders.begin(), listing.folders.end());
    std::sort(listing.files.begin(), listing.files.end());
    return listing;
}

bool isPresetFile(Host& host, const std::string& path) {
    if (!lowerCase(path).ends_with(".json"))
        return false;
    try {
        const std::string text = host.read(path, limits::replayBytes);
        if (text.find("\"shotglass\"") == std::string::npos)
            return !isWellFormedJson(text);
        return text.size() > limits::presetBytes ||
               text.find("\"shotglass\"") < text.find_first_of("[{", text.find('{') + 1) ||
               parseJson(text).find("shotglass") != nullptr;
    } catch (const Error&) {
        // Loading it will say what is wrong.
        return true;
    }
}

std::vector<std::string> presetsAt(Host& host, const std::string& path) {
    if (isStock(path) || !isFolder(path))
        return {path};
    std::vector<std::string> found = listFolder(path).files;
    std::erase_if(found, [&](const std::string& file) { return !isPresetFile(host, file); });
    return found;
}

} // namespace shotglass
