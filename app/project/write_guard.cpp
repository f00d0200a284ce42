#include "app/project/write_guard.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/arena/replay/replay.h"
#include "core/base/file_system.h"
#include "core/base/text.h"
#include "core/fields/pointer.h"
#include "core/formats/image_file.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"
#include <QDir>
#include <QMimeDatabase>
#include <QRegularExpression>

namespace shotglass {
namespace {

std::string refusalText(const Problems& reasons, const std::string& cure) {
    std::string text;
    for (const Problem& reason : reasons)
        text += reason.text() + "\n";
    return text + "Nothing was written. " + cure;
}

/// Such a folder holds many unrelated things, so it is not taken for a project.
bool isCommonGround(const std::string& folder) {
    return folderOf(folder) == folder || sameFile(folder, utf8(QDir::homePath())) ||
           sameFile(folder, utf8(QDir::tempPath()));
}

struct SearchArea {
    std::string folder;
    std::size_t mostEntries;
};

/// Where the presets of a folder's project may be, nearest first. A project need not mark its top.
std::vector<SearchArea> areasAround(const std::string& start) {
    constexpr std::size_t levelsWithoutMark = 4;
    constexpr std::size_t mostEntriesWithoutMark = 20'000;
    std::vector<SearchArea> areas;
    for (const std::string& folder : foldersUpFrom(start)) {
        if (isCommonGround(folder)) {
            areas.push_back({folder, 1}); // Its own files, and no subfolder's.
            break;
        }
        if (fileExists(joinPath(folder, ProjectFile::standardName)))
            return {{folder, SIZE_MAX}};
        if (fileExists(joinPath(folder, ".git"))) {
            areas.push_back({folder, mostEntriesWithoutMark});
            return areas;
        }
        areas.push_back({folder, mostEntriesWithoutMark});
    }
    areas.resize(std::min(areas.size(), levelsWithoutMark));
    return areas;
}

/// What a preset refers to. In one that cannot be read, as in the middle of a merge, any quoted text may be a path.
std::vector<std::string> referencesIn(Loader& loader, const std::string& preset) {
    std::vector<std::string> references;
    if (const Value& document = loader.document(preset); !document.isNull()) {
        for (const Link& link : linksOf(document))
            references.push_back(link.target);
        return references;
    }
    const QString text = qt(readIfPossible(preset, limits::presetBytes).value_or(""));
    for (const QRegularExpressionMatch& quoted : QRegularExpression("\"([^\"\n]*)\"").globalMatch(text))
        references.push_back(utf8(quoted.captured(1).replace('\\', '/')));
    return references;
}

} // namespace

void requirePngName(const std::string& path) {
    const std::string extension = lowerCase(pathText(diskPath(path).extension()));
    if (!extension.empty() && extension != ".png")
        throw Error(path, "would hold a PNG, which its name does not say; end the name in .png");
}

void requireJsonName(const std::string& path) {
    // Any name will do that is not another format's.
    const QMimeType named = QMimeDatabase().mimeTypeForFile(qt(path), QMimeDatabase::MatchExtension);
    if (named.isValid() && !named.isDefault() && named.name() != "text/plain" && !named.inherits("application/json"))
        throw Error(path, "would hold JSON, which its name does not say; end the name in .json");
}

WouldReplace::WouldReplace(Problems eachFile)
    : Error(refusalText(eachFile, "Shotglass never replaces such a file unasked; write elsewhere, or add --force.")),
      reasons(std::move(eachFile)) {
    for (const Problem& reason : reasons)
        paths.push_back(reason.file);
}

void WriteGuard::FileNotes::add(const std::string& path, const std::string& note) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(diskPath(path), missing);
    if (!missing && !isStock(path))
        byTime.emplace(time, Entry{path, note});
}

std::optional<std::string> WriteGuard::FileNotes::find(const std::string& path) const {
    // Only the file system knows whether two paths are one file; the time spares asking it about every pair.
    std::error_code missing;
    const auto [first, last] = byTime.equal_range(std::filesystem::last_write_time(diskPath(path), missing));
    for (auto each = first; each != last; ++each)
        if (each->second.path == path)
            return each->second.note;
    for (auto each = first; each != last; ++each)
        if (sameFile(each->second.path, path))
            return each->second.note;
    return std::nullopt;
}

WriteGuard::WriteGuard(Loader& presets, const std::vector<std::string>& read) : loader(presets) {
    for (const std::string& path : read) {
        if (isStock(path))
            continue;
        inputPaths.push_back(path);
        inputs.add(path, "is a file that this command reads");
        if (holdsPreset(path))
            for (const std::string& used : loader.load(path)->uses)
                inputs.add(used, "is used by " + path + ", which this command reads");
    }
}

bool WriteGuard::isOurCopyInPack(const std::string& path) const {
    const auto isPack = [](const std::string& folder) { return fileExists(joinPath(folder, packMarker)); };
    return ours.find(path) && std::ranges::any_of(foldersUpFrom(folderOf(path)), isPack);
}

void WriteGuard::findUsersAround(const std::string& path) {
    for (const std::string& start : {folderOf(absolutePath(path)), folderOf(realPath(path))}) {
        if (!searchedFrom.insert(start).second)
            continue;
        for (const auto& [folder, mostEntries] : areasAround(start)) {
            if (!searched.insert(folder).second)
                continue;
            for (const std::string& file : listFolder(folder, mostEntries).files)
                if (searched.insert(file).second && isPresetFile(loader.host, file) && !isOurCopyInPack(file))
                    for (const std::string& reference : referencesIn(loader, file))
                        users.add(resolvePath(file, reference), file);
        }
    }
}

std::optional<std::string> WriteGuard::whyNeeded(const std::string& path) {
    if (std::optional<std::string> reason = inputs.find(path))
        return reason;
    if (holdsPreset(path) && !isOurCopyInPack(path))
        return "is a preset";
    findUsersAround(path);
    for (const std::string& input : inputPaths)
        findUsersAround(input);
    if (const std::optional<std::string> user = users.find(path))
        return "is used by " + *user;
    return std::nullopt;
}

std::optional<std::string> WriteGuard::whyKept(const Output& output) {
    if (output.isUnchanged || !fileExists(output.path))
        return std::nullopt;
    if (output.replaces == Output::Replaces::ScriptedRun && holdsPreset(output.path) &&
        isRecording(loader.document(output.path)))
        return whyReplayKept(output.path);
    if (std::optional<std::string> reason = whyNeeded(output.path))
        return reason;
    if (output.replaces == Output::Replaces::NoOtherFile)
        return ours.find(output.path) ? std::optional<std::string>()
                                      : "already exists, and Shotglass did not write it, or it has been changed since";
    // An empty file, as mktemp makes, holds nothing to lose.
    const std::optional<std::string> top = readIfPossible(output.path, 256);
    const bool isPicture = output.replaces == Output::Replaces::Picture;
    if (top && (top->empty() || (isPicture && isPng(*top))))
        return std::nullopt;
    return isPicture ? "already exists, and is not a PNG" : "already exists, and is not a replay";
}

std::optional<std::string> WriteGuard::whyReplayKept(const std::string& path) {
    if (memberOf(loader.document(path), &Replay::scripted).flag())
        return std::nullopt;
    return "is a run that a person may have played";
}

void WriteGuard::require(const std::vector<Output>& outputs, bool force, const Problems& losses) {
    Problems reasons = force ? Problems() : losses;
    bool replacesInput = false;
    for (const Output& output : outputs) {
        if (const std::optional<std::string> use = inputs.find(output.path)) {
            reasons.push_back({output.path, "", *use + ", and will not be replaced"});
            replacesInput = true;
            continue;
        }
        if (!output.isUnchanged && fileExists(output.path))
            requireWritable(output.path);
        if (const std::optional<std::string> reason = force ? std::nullopt : whyKept(output))
            reasons.push_back({output.path, "", *reason});
    }
    if (replacesInput)
        throw Error(refusalText(reasons, "A command never replaces what it reads; write elsewhere."));
    if (!reasons.empty())
        throw WouldReplace(reasons);
}

} // namespace shotglass
