#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "app/project/unfinished.h"
#include "core/base/file_system.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryFile>
#include <fstream>

namespace shotglass {
namespace fs = std::filesystem;
namespace {

void openForSaving(QSaveFile& file, const std::string& path) {
    if (const std::string folder = folderOf(path); !folder.empty() && !isFolder(folder))
        throw Error(path, "cannot be written: the folder " + folder + " does not exist");
    std::error_code ignored;
    if (fs::exists(diskPath(path), ignored) && !fs::is_regular_file(diskPath(path), ignored))
        throw Error(path, "cannot be written: it is a folder or a device, not a file");
    if (!file.open(QIODevice::WriteOnly))
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
}

void writeAll(QFileDevice& file, std::string_view bytes, const std::string& path) {
    // QSaveFile::commit() ignores a failed flush in Qt 6.4 (QTBUG-132332).
    if (file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush())
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
}

/// Qt gives up at once on a file that another program has open, though that is often only for a moment.
void writeHeldFile(const std::string& path, std::string_view bytes) {
    const QFileInfo named(qt(path));
    const std::string target = named.isSymbolicLink() ? utf8(named.symLinkTarget()) : path;
    Unfinished spare;
    {
        QTemporaryFile file(qt(target));
        if (!file.open())
            throw Error(path, "cannot be written: " + utf8(file.errorString()));
        file.setAutoRemove(false);
        spare.temporary = {utf8(file.fileName())};
        writeAll(file, bytes, path);
    }
    moveIntoPlace(spare.temporary.front(), target);
}

bool isNamedAsPreset(const std::string& path) {
    const fs::path name = diskPath(lowerCase(fileName(path)));
    const std::string kind = name.stem().extension().string();
    return name.extension() == ".json" && !kind.empty() && findKind(kind.substr(1)) != nullptr;
}

/// Whether text that cannot be parsed was meant as a preset.
bool hasTracesOfPreset(std::string text) {
    // Without its zero bytes, even damaged UTF-16 reads as ASCII.
    std::erase(text, '\0');
    static const QRegularExpression trace(qt(R"("shotglass"\s*:|[{,]\s*'?shotglass'?\s*:\s*\d|)"
                                             R"(^\s*\{\s*"kind"\s*:\s*"()" +
                                             join(effectKinds(), "|") + ")\""));
    if (trace.match(QString::fromLatin1(text.data(), std::ssize(text))).hasMatch())
        return true;
    std::erase_if(text, [](char each) { return each == ' ' || each == '\n' || each == '\r'; });
    const bool isCutShortBeforeKey = !text.empty() && std::string_view(R"({"shotglass")").starts_with(text);
    return isCutShortBeforeKey;
}

bool isPresetText(const std::string& path, const std::string& text) {
    // As every save begins, which spares parsing most presets twice.
    if (text.starts_with("{\n  \"shotglass\":"))
        return true;
    const bool isNamedJson = lowerCase(path).ends_with(".json");
    if (!isWellFormedJson(text)) {
        const bool isMangledByGit = text.starts_with("version https://git-lfs") || text.starts_with("<<<<<<< ") ||
                                    text.find("\n<<<<<<< ") != std::string::npos;
        const bool mayBeJson = isNamedJson || trimmed(text).starts_with('{');
        return isNamedAsPreset(path) || (isNamedJson && isMangledByGit) || (mayBeJson && hasTracesOfPreset(text));
    }
    if (text.find("\"shotglass\"") == std::string::npos)
        return false;
    try {
        return parseJson(text).find("shotglass") != nullptr;
    } catch (const Error&) {
        return hasTracesOfPreset(text);
    }
}

} // namespace

void writeFile(const std::string& path, std::string_view bytes) {
    const Uninterrupted writing;
    QSaveFile file(qt(path));
    openForSaving(file, path);
    writeAll(file, bytes, path);
    if (file.commit())
        return;
    if (file.error() != QFile::RenameError)
        throw Error(path, "cannot be written: " + utf8(file.errorString()));
    writeHeldFile(path, bytes);
}

void moveIntoPlace(const std::string& finished, const std::string& path) {
    const std::error_code error = moveOver(diskPath(finished), diskPath(path));
    if (error == std::errc::device_or_resource_busy)
        throw Error(path, "cannot be written: another program has locked it; close it there, and try again");
    if (error)
        throw Error(path, "cannot be written: " + error.message());
}

void writeFiles(const std::map<std::string, std::string>& files) {
    for (const auto& file : files)
        requireWritable(file.first);
    const Uninterrupted writing;
    std::map<std::string, std::optional<std::string>> replaced;
    try {
        for (const auto& [path, bytes] : files) {
            std::optional<std::string> before = readIfPossible(path);
            writeFile(path, bytes);
            replaced[path] = std::move(before);
        }
    } catch (const Error&) {
        for (const auto& [path, before] : replaced) {
            if (before)
                writeFile(path, *before);
            else
                QFile::remove(qt(path));
        }
        throw;
    }
}

void requireWritable(const std::string& path) {
    const Uninterrupted trying;
    QSaveFile file(qt(path));
    openForSaving(file, path);
}

void makeFolder(const std::string& path) {
    std::error_code error;
    if (!path.empty())
        fs::create_directories(diskPath(path), error);
    if (error)
        throw Error(path, "the folder cannot be made: " + error.message());
}

std::optional<std::string> readIfPossible(const std::string& path, std::size_t most) {
    std::error_code notRegular;
    const std::uintmax_t size = fs::file_size(diskPath(path), notRegular);
    if (notRegular)
        return std::nullopt;
    std::string bytes(std::min<std::uintmax_t>(size, most), '\0');
    if (!std::ifstream(diskPath(path), std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        return std::nullopt;
    return bytes;
}

bool fileExists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(diskPath(path), ignored));
}

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return fs::is_directory(diskPath(path), ignored);
}

bool sameFile(const std::string& a, const std::string& b) {
    std::error_code ignored;
    return fs::equivalent(diskPath(a), diskPath(b), ignored);
}

std::string absolutePath(const std::string& path) {
    if (isStock(path))
        return path;
    const fs::path complete = diskPath(spelledAsOnDisk(completePath(diskPath(path.empty() ? "." : path))));
    return pathText(complete.has_filename() ? complete : complete.parent_path());
}

std::string joinPath(const std::string& folder, const std::string& name) {
    return tidyPath(diskPath(folder) / diskPath(name));
}

std::string referenceFromFolder(const std::string& folder, const std::string& path) {
    return referenceTo(joinPath(folder, "any file"), path);
}

std::string realPath(const std::string& path) {
    // MinGW's library cannot follow a path on a network share.
    if (std::string plain = absolutePath(path); plain.starts_with("//"))
        return plain;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(diskPath(path.empty() ? "." : path)), error);
    return absolutePath(error ? path : real.string());
}

std::vector<std::string> foldersUpFrom(const std::string& folder) {
    std::vector<std::string> folders{absolutePath(folder)};
    while (diskPath(folders.back()).has_relative_path())
        folders.push_back(folderOf(folders.back()));
    return folders;
}

bool liesWithin(const std::string& path, const std::string& folder) {
    const fs::path way = diskPath(absolutePath(path)).lexically_relative(diskPath(absolutePath(folder)));
    return !way.empty() && *way.begin() != "..";
}

FolderListing listFolder(const std::string& folder, std::size_t most) {
    FolderListing listing{{folder}, {}};
    // Breadth first, so that `most` cuts off the deepest entries.
    for (std::size_t next = 0; next < listing.folders.size() && listing.files.size() + next < most; ++next) {
        for (const FolderEntry& entry : entriesOf(diskPath(listing.folders[next]))) {
            if (entry.name.starts_with('.'))
                continue;
            const std::string path = joinPath(listing.folders[next], entry.name);
            if (!entry.isFolder)
                listing.files.push_back(path);
            else if (!entry.isLink && !fileExists(joinPath(path, packMarker)))
                listing.folders.push_back(path);
        }
    }
    std::sort(listing.folders.begin(), listing.folders.end());
    std::sort(listing.files.begin(), listing.files.end());
    return listing;
}

bool holdsPreset(const std::string& path) {
    // Enough to judge by, without reading the whole of a huge file.
    const std::string text = readIfPossible(path, limits::presetBytes).value_or("");
    return !text.empty() && isPresetText(realPath(path), text);
}

bool isPresetFile(Host& host, const std::string& path) {
    if (!lowerCase(path).ends_with(".json"))
        return false;
    try {
        return isPresetText(path, host.read(path, limits::replayBytes));
    } catch (const Error&) {
        // Too large, a Git LFS pointer, or not readable at all. Loading it will say which.
        const std::optional<std::string> top = readIfPossible(path, limits::presetBytes);
        return !top || isPresetText(path, *top);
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
