#include "app/export/records/ledger.h"
#include "app/export/records/first_release.h"
#include "app/project/files.h"
#include "core/base/file_system.h"
#include "core/base/json.h"
#include "core/fields/declare.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

constexpr std::string_view recordPrefix = ".shotglass.";
constexpr std::string_view recordSuffix = ".record";

bool isRecordName(const std::string& name) {
    return name.starts_with(recordPrefix) && name.ends_with(recordSuffix);
}

/// All exports by hand to one target share a record. A job has its own, which it keeps when its settings change.
std::string recordName(const ExportJob& job, bool isJob) {
    std::string name = std::string(recordPrefix) + targetName(job.to);
    if (isJob)
        name += "." + digestOfBytes(writeJsonLine(memberOf(encoded(seenFromItsFolder(job)), &ExportJob::presets)));
    return name + std::string(recordSuffix);
}

/// A record may name anything, and a subfolder may be a link that leads elsewhere.
bool isPlainFileWithin(const std::string& folder, const std::string& name) {
    const std::string top = realPath(absolutePath(folder));
    const std::string path = joinPath(top, name);
    const bool isPlainName = name.find('\0') == std::string::npos && referenceTo(joinPath(top, "x"), path) == name;
    std::error_code ignored;
    return isPlainName && liesWithin(path, top) && realPath(path) == path &&
           std::filesystem::is_regular_file(diskPath(path), ignored);
}

bool anyHolds(const std::multimap<std::string, ExportRecord::File>& claims, const std::string& folder,
              const std::string& name) {
    const auto [first, last] = claims.equal_range(name);
    return std::any_of(first, last,
                       [&](const auto& claim) { return holdsAsRecorded(joinPath(folder, name), claim.second); });
}

/// Not through a link, which could lead out of the folder.
void writeRecord(const std::string& path, const std::string& text) {
    std::error_code ignored;
    if (std::filesystem::is_symlink(diskPath(path), ignored))
        std::filesystem::remove(diskPath(path), ignored);
    if (text.empty())
        std::filesystem::remove(diskPath(path), ignored);
    else if (const auto old = readIfPossible(path); !old || digestOfBytes(*old) != digestOfBytes(text))
        writeFile(path, text);
}

} // namespace

Ledger::Ledger(Loader& presets, const ExportJob& wanted, const ExportOptions& options,
               const std::vector<ExportInput>& exported, const Files& written)
    : loader(presets), job(wanted), isJob(options.isJob), target(targetName(job.to)) {
    read();
    if (isJob)
        findSiblings(options.projectFile);
    // A job answers for all that it ever wrote. Any export also answers for what was exported by hand for its presets.
    std::set<std::string> presetNames{""};
    for (const ExportInput& input : exported)
        presetNames.insert(input.name);
    std::set<std::string> recordedPresets;
    for (auto& [key, record] : records) {
        const bool isMine = isJob && isEarlierSelf(key, record, written);
        if (isMine && (key == recordName(job, true) || (!own && key == settingsDigest(job))))
            own = record;
        if (isMine)
            takenFrom.insert(key);
        for (const auto& [name, file] : Files(record.files)) {
            claims.emplace(name, file);
            if (record.target == target)
                recordedPresets.insert(file.preset);
            if (!isMine && !(key == recordName(job, false) && presetNames.contains(file.preset))) {
                othersClaims.emplace(name, file);
                continue;
            }
            if (!inherited.contains(name) || holdsAsRecorded(joinPath(job.folder, name), file))
                inherited[name] = file;
            record.files.erase(name);
            takenFrom.insert(key);
        }
    }
    // Guessing ends once a record has taken a preset's files in.
    for (const std::string& preset : presetNames)
        if (!recordedPresets.contains(preset))
            recogniseUnrecorded(preset);
}

void Ledger::read() {
    records = readJobsFile(job.folder);
    std::error_code noFolder;
    for (const auto& entry : std::filesystem::directory_iterator(diskPath(absolutePath(job.folder)), noFolder))
        if (const std::string name = entry.path().filename().string(); isRecordName(name))
            records[name] =
                ExportRecord::parse(readIfPossible(entry.path().string(), limits::replayBytes).value_or(""));
}

void Ledger::findSiblings(const std::string& givenProjectFile) {
    const std::string projectFile = givenProjectFile.empty() ? projectFileAround(job) : givenProjectFile;
    if (projectFile.empty())
        return;
    project = referenceTo(joinPath(job.folder, "x"), projectFile);
    std::set<std::string> keys;
    for (const ExportJob& other : listedJobs(loader, projectFile))
        if (realPath(other.folder) == realPath(job.folder))
            keys.insert({recordName(other, true), settingsDigest(other)});
    if (keys.contains(settingsDigest(job)))
        siblingKeys = keys;
}

bool Ledger::isEarlierSelf(const std::string& key, const ExportRecord& record, const Files& written) const {
    if (key == recordName(job, true) || key == settingsDigest(job))
        return true;
    if (!siblingKeys || siblingKeys->contains(key))
        return false;
    // No job of the project goes by this key any more, as after a preset that the job names was renamed.
    if (isRecordName(key))
        return record.target == target && record.project == project;
    // shotglass-jobs.json says neither whose job it was nor for which target, but the names of the files do.
    // Two targets may give a picture the same name, so that counts only where there is nothing else.
    return std::ranges::any_of(record.files, [&](const auto& file) {
        return written.contains(file.first) && (job.to == ExportTarget::Frames || !file.first.ends_with(".png"));
    });
}

void Ledger::recogniseUnrecorded(const std::string& preset) {
    for (const auto& [name, file] : recogniseFirstRelease(job, preset)) {
        if (claims.contains(name))
            continue;
        claims.emplace(name, file);
        inherited[name] = file;
    }
}

bool Ledger::isOurs(const std::string& name) const {
    return anyHolds(claims, job.folder, name);
}

std::vector<std::string> Ledger::surplus(const Files& written) const {
    std::vector<std::string> names;
    for (const auto& entry : inherited)
        if (!written.contains(entry.first) && isPlainFileWithin(job.folder, entry.first) &&
            !anyHolds(othersClaims, job.folder, entry.first))
            names.push_back(entry.first);
    return names;
}

const ExportRecord* Ledger::ownRecord() const {
    return own ? &*own : nullptr;
}

void Ledger::save(ExportRecord record) {
    const std::string ownName = recordName(job, isJob);
    record.target = target;
    record.project = project;
    record.files.merge(records[ownName].files);
    writeRecord(joinPath(job.folder, ownName), record.text());

    std::set<std::string> oldKeys;
    for (const std::string& key : takenFrom) {
        if (!isRecordName(key))
            oldKeys.insert(key);
        else if (key != ownName)
            writeRecord(joinPath(job.folder, key), records[key].files.empty() ? "" : records[key].text());
    }
    if (!oldKeys.empty())
        writeRecord(joinPath(job.folder, jobsFileName), jobsFileWithout(job.folder, oldKeys));
}

} // namespace shotglass
