#include "app/export/records/record_migration.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/fields/pointer.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"
#include <QRegularExpression>

namespace shotglass {
namespace {

constexpr std::string_view jobsRecordName = "shotglass-jobs.json";

std::string recordDigest(std::string_view bytes) {
    Digest digest;
    for (const unsigned char byte : bytes)
        if (byte != '\r')
            digest.add(std::uint64_t{byte});
    return digest.text();
}

/// The file's bytes, if the digests are of all of them, or of each of its lines.
std::optional<std::string> bytesAsRecorded(const std::string& path, const std::vector<std::string>& digests) {
    std::optional<std::string> bytes = readIfPossible(path);
    const bool fits = bytes && (std::ranges::count(digests, recordDigest(*bytes)) > 0 ||
                                std::ranges::equal(split(*bytes, '\n'), digests, {}, recordDigest));
    return fits ? bytes : std::nullopt;
}

/// The record of an atlas or a game did not name the presets, but the list that it had written does.
std::vector<std::string> namesInList(const std::string& file, const std::string& bytes) {
    std::vector<std::string> names;
    if (file == "atlas.json" && isWellFormedJson(bytes)) {
        const Value atlas = parseJson(bytes);
        for (const Value& bullet : atlas["bullets"].items())
            names.push_back(bullet["name"].text());
    } else if (isPresetList(file)) {
        static const QRegularExpression name(R"re([\s{](?:name =|"name":) "((?:[^"\\]|\\.)*)")re");
        for (const QRegularExpressionMatch& match : name.globalMatch(qt(bytes)))
            names.push_back(utf8(match.captured(1)));
    }
    return names;
}

void migrateRecord(const std::string& folder, const std::string& text, Manifest& manifest) {
    const std::vector<ManifestParagraph> paragraphs = paragraphsOf(text);
    if (paragraphs.empty())
        return;
    const Value& top = paragraphs.front().heading;
    const std::string& target = top["target"].text();
    const bool isPack = target == "pack" || target == "web";
    const std::string& project = top["project"].text();
    const Manifest::Entry entry{.project = project.empty() ? "" : sourceId(folder, joinPath(folder, project))};
    Manifest::Share& share = manifest.targets[target];
    for (const auto& [heading, digests] : paragraphs) {
        const std::string& name = heading["file"].text();
        const std::optional<std::string> bytes = bytesAsRecorded(joinPath(folder, name), digests);
        if (!bytes)
            continue;
        if (heading["keep"].flag()) {
            manifest.targets[Manifest::nobody].files[name] = {.hashes = {hashOfFile(*bytes)}};
            continue;
        }
        const std::string owner = isPack ? packArenaName : heading["for"].text();
        share.files[name] = {.entry = owner, .hashes = {hashOfFile(*bytes)}};
        for (const std::string& preset : owner.empty() ? namesInList(name, *bytes) : std::vector{owner})
            share.entries.emplace(preset, entry);
    }
}

void migrateJobsRecord(const std::string& folder, const Value& jobs, Manifest& manifest) {
    for (const auto& job : jobs.members())
        for (const Value& file : job.second["files"].items())
            if (const auto bytes = bytesAsRecorded(joinPath(folder, file["name"].text()), {file["digest"].text()}))
                manifest.targets[Manifest::nobody].files[file["name"].text()] = {.hashes = {hashOfFile(*bytes)}};
}

std::vector<std::string> recordsIn(const std::string& folder) {
    std::vector<std::string> paths;
    for (const auto& entry : entriesOf(diskPath(absolutePath(folder)))) {
        const std::string& name = entry.name;
        if (name == jobsRecordName || (name.starts_with(".shotglass.") && name.ends_with(".record")))
            paths.push_back(joinPath(folder, name));
    }
    std::ranges::sort(paths);
    return paths;
}

} // namespace

void migrateRecords(const std::string& folder, Manifest& manifest) {
    for (const std::string& path : recordsIn(folder)) {
        const std::string text = readIfPossible(path).value_or("");
        if (fileName(path) != jobsRecordName)
            migrateRecord(folder, text, manifest);
        else if (isWellFormedJson(text))
            migrateJobsRecord(folder, parseJson(text), manifest);
    }
}

void removeRecords(const std::string& folder) {
    const std::vector<std::string>& targets = fieldOf(&ExportJob::to).choices;
    std::error_code ignored;
    for (const std::string& path : recordsIn(folder))
        if (fileName(path) == jobsRecordName || std::ranges::count(targets, split(fileName(path), '.').at(2)) > 0)
            std::filesystem::remove(diskPath(path), ignored);
}

} // namespace shotglass
