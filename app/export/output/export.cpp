#include "app/export/output/export.h"
#include "app/export/records/input_digests.h"
#include "app/export/records/ledger.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/resources.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::vector<std::string> filesRead(const std::vector<ExportInput>& inputs, const ExportOptions& options) {
    std::vector<std::string> paths = options.alsoRead;
    for (const ExportInput& input : inputs)
        paths.push_back(input.loaded->path);
    return paths;
}

/// Also removes the subfolders that this leaves empty.
std::error_code removeFrom(const std::string& folder, const std::string& name) {
    std::error_code error;
    std::filesystem::remove(diskPath(joinPath(folder, name)), error);
    std::error_code notEmpty;
    for (std::string above = folderOf(name); !above.empty() && !notEmpty; above = folderOf(above))
        std::filesystem::remove(diskPath(joinPath(folder, above)), notEmpty);
    return error;
}

} // namespace

Export::Export(Loader& presets, ExportJob wanted, std::vector<ExportInput> taken, Draw drawer, ExportOptions chosen)
    : loader(presets), job(std::move(wanted)), draw(std::move(drawer)), inputs(std::move(taken)),
      options(std::move(chosen)), guard(loader, filesRead(inputs, options)), staging(job.folder) {}

bool Export::step() {
    if (steps.empty())
        return false;
    const std::function<void()> work = std::move(steps.front());
    steps.pop_front();
    work();
    ++done;
    return !steps.empty();
}

double Export::progress() const {
    return done / std::max(1.0, done + static_cast<double>(steps.size()));
}

void Export::write(const ExportInput& input, const std::string& name, std::string_view bytes) {
    stage(name, bytes, {.preset = input.name, .digests = {digestOfBytes(bytes)}});
}

void Export::write(const std::string& name, std::string_view bytes, bool executable) {
    stage(name, bytes, {.digests = {digestOfBytes(bytes)}}, executable);
}

void Export::writeList(const std::string& name, const std::string& text) {
    stage(name, text, {.digests = digestOfEachLine(text)});
}

void Export::stage(const std::string& name, std::string_view bytes, ExportRecord::File entry, bool executable) {
    if (!written.emplace(name, std::move(entry)).second)
        throw Error(joinPath(job.folder, name), "would be written for two presets; rename one");
    staging.write(name, bytes, executable);
}

void Export::requireAllowed() {
    requireAllowed(Ledger(loader, job, options, inputs, written));
}

void Export::requireAllowed(const Ledger& ledger) {
    std::vector<Output> outputs;
    for (const auto& [name, file] : written) {
        const std::string path = joinPath(job.folder, name);
        outputs.push_back({.path = path, .isUnchanged = holdsAsRecorded(path, file)});
        if (ledger.isOurs(name))
            guard.regardAsOurs(path);
    }
    for (const std::string& name : ledger.surplus(written))
        if (ledger.isOurs(name))
            guard.regardAsOurs(joinPath(job.folder, name));
    guard.require(outputs, options.force);
}

std::vector<std::string> Export::sortOutSurplus(const Ledger& ledger, ExportRecord& record) {
    std::vector<std::string> removable;
    for (const std::string& name : ledger.surplus(written)) {
        const std::string path = joinPath(job.folder, name);
        const ExportRecord::File& file = ledger.earlier().at(name);
        const bool isUnchanged = holdsAsRecorded(path, file);
        if (file.keep || spared.contains(name)) {
            if (isUnchanged)
                record.files[name] = {.preset = file.preset, .digests = file.digests, .keep = true};
            continue;
        }
        const std::optional<std::string> reason = isUnchanged ? guard.whyNeeded(path) : "has been changed";
        if (reason)
            warnings.push_back(
                {path, "", "is no longer exported, but stays, since it " + *reason, Problem::Level::Warning});
        else
            removable.push_back(name);
    }
    return removable;
}

std::vector<std::string> Export::commit() {
    ExportRecord record{.files = written};
    if (options.isJob) {
        record.settings = settingsDigest(job);
        record.version = programVersion();
        record.inputs = inputDigests(loader, inputs);
    }
    const Uninterrupted committing;
    // Exports that run side by side into one folder share its records, so they take turns.
    QLockFile turn(qt(joinPath(absolutePath(job.folder), ".shotglass.lock")));
    if (!turn.lock())
        throw Error(job.folder, "cannot be written: no file can be made in it");
    Ledger ledger(loader, job, options, inputs, written);
    requireAllowed(ledger);
    const std::vector<std::string> surplus = sortOutSurplus(ledger, record);

    std::vector<std::string> names = staging.commit();
    std::map<QString, std::string> byFoldedName;
    for (const std::string& name : names)
        byFoldedName[qt(name).toCaseFolded()] = joinPath(job.folder, name);
    for (const std::string& name : surplus) {
        const std::string path = joinPath(job.folder, name);
        // Where letter case does not count, the old name of a renamed preset leads to its new file.
        if (sameFile(path, byFoldedName[qt(name).toCaseFolded()]))
            continue;
        if (const std::error_code error = removeFrom(job.folder, name)) {
            warnings.push_back({path, "", "is no longer exported, but cannot be removed: " + error.message(),
                                Problem::Level::Warning});
            record.files[name] = ledger.earlier().at(name);
        }
    }
    ledger.save(std::move(record));
    return names;
}

} // namespace shotglass
