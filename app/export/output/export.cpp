#include "app/export/output/export.h"
#include "app/project/files.h"
#include "app/project/portable_names.h"
#include "core/base/file_system.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

std::vector<std::string> filesRead(const std::vector<ExportInput>& inputs, const ExportOptions& options) {
    std::vector<std::string> paths = options.alsoRead;
    for (const ExportInput& input : inputs)
        std::ranges::copy(input.filesRead(), std::back_inserter(paths));
    return paths;
}

/// A manifest may name anything, and a subfolder may be a link that leads elsewhere.
bool isPlainFileWithin(const std::string& folder, const std::string& name) {
    const std::string top = realPath(absolutePath(folder));
    const std::string path = joinPath(top, name);
    const bool isPlainName = name.find('\0') == std::string::npos && referenceFromFolder(top, path) == name;
    std::error_code ignored;
    return isPlainName && liesWithin(path, top) && realPath(path) == path &&
           std::filesystem::is_regular_file(diskPath(path), ignored);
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

Export::Export(Loader& presets, Intake taken, Draw drawer, ExportOptions chosen)
    : loader(presets), intake(std::move(taken)), draw(std::move(drawer)), options(std::move(chosen)),
      guard(loader, filesRead(inputs, options)), staging(folder) {
    if (!zipNameOf(job).empty())
        zip.emplace();
}

bool Export::step() {
    if (!steps.empty()) {
        const std::function<void()> work = std::move(steps.front());
        steps.pop_front();
        work();
        ++done;
    }
    if (steps.empty() && zip) {
        const std::string bytes = zip->finish();
        zip.reset();
        write(inputs.front(), zipNameOf(job), bytes);
    }
    return !steps.empty();
}

double Export::progress() const {
    return done / std::max(1.0, done + static_cast<double>(steps.size()));
}

void Export::write(const ExportInput& input, const std::string& name, std::string_view bytes, bool executable) {
    if (zip)
        zip->add(name, bytes, executable);
    else
        stage(name, bytes, {.entry = input.entry, .hashes = {hashOfFile(bytes)}}, executable);
}

void Export::write(const std::string& name, std::string_view bytes) {
    stage(name, bytes, {.hashes = {hashOfFile(bytes)}});
}

void Export::writeList(const std::string& name, const std::string& text) {
    stage(name, text, {.hashes = hashOfEachLine(text)});
}

void Export::writeOfRelease(const std::string& name, std::string_view bytes) {
    stage(name, bytes, {.hashes = {hashOfFile(bytes)}, .version = std::string(programVersion())});
}

void Export::stage(const std::string& name, std::string_view bytes, Manifest::File file, bool executable) {
    if (!writtenWithoutCase.emplace(withoutCase(name), name).second)
        throw Error(joinPath(folder, name), "would be written for two presets; rename one");
    written[name] = std::move(file);
    staging.write(name, bytes, executable);
}

void Export::warn(const ExportInput& input, const std::string& message) {
    // What the folder held already had its warnings when it was exported.
    if (!input.source.empty())
        warnings.push_back({input.source, "", message, Problem::Level::Warning});
}

bool Export::isOvertaken() const {
    return job.sharesFiles() && readManifest(folder).targets[target].entries != intake.before;
}

bool Export::answersFor(const Manifest::File& file) const {
    return file.entry.empty() || intake.entries.contains(file.entry) || intake.dropped.contains(file.entry);
}

std::optional<std::string> Export::otherOwnerOf(const std::string& name, const Manifest& manifest) const {
    for (const auto& [other, share] : manifest.targets) {
        const auto file = share.files.find(name);
        if (file == share.files.end() || other == Manifest::nobody || (other == target && answersFor(file->second)))
            continue;
        const std::string& entry = file->second.entry;
        if (file->second.isAt(joinPath(folder, name)))
            return "the " + other + " export" + (entry.empty() || entry == name ? "" : " of " + entry);
    }
    return std::nullopt;
}

Problems Export::takenNames(const Manifest& manifest) const {
    const auto share = manifest.targets.find(target);
    if (share == manifest.targets.end())
        return {};
    std::set<std::string> withFiles;
    for (const auto& [name, file] : share->second.files)
        if (fileExists(joinPath(folder, name)))
            withFiles.insert(file.entry);
    Problems taken;
    for (const auto& [name, earlier] : share->second.entries) {
        const auto now = intake.entries.find(name);
        if (now == intake.entries.end() || intake.own.contains(name) || earlier.source.empty())
            continue;
        const bool isSamePreset = earlier.source == now->second.source || earlier.digest == now->second.digest;
        if (!isSamePreset && withFiles.contains(job.sharesFiles() ? "" : name))
            taken.push_back({job.folder, "",
                             (job.isPack() ? "holds another arena" : "holds another preset named " + inQuotes(name)) +
                                 ", or one that has been moved since"});
    }
    return taken;
}

Problems Export::forewarnings() const {
    Problems all = intake.losses;
    std::ranges::copy(takenNames(readManifest(folder)), std::back_inserter(all));
    for (const std::string& name : intake.dropped)
        all.push_back({job.folder, "", "will no longer hold " + name, Problem::Level::Warning});
    std::ranges::copy(warnings, std::back_inserter(all));
    return all;
}

void Export::requireAllowed() {
    requireAllowed(readManifest(folder));
}

void Export::requireAllowed(const Manifest& manifest) {
    Problems losses = intake.losses;
    std::ranges::copy(takenNames(manifest), std::back_inserter(losses));
    std::vector<Output> outputs;
    std::set<std::string> unchanged;
    for (const auto& [name, file] : written) {
        const std::string path = joinPath(folder, name);
        outputs.push_back({.path = path, .isUnchanged = staging.isInPlace(name) || file.isAt(path)});
        if (outputs.back().isUnchanged)
            unchanged.insert(name);
        else if (const std::optional<std::string> owner = otherOwnerOf(name, manifest); owner && !shared.contains(name))
            losses.push_back({path, "", "belongs to " + *owner});
    }
    for (const auto& [other, share] : manifest.targets)
        for (const auto& [name, file] : share.files) {
            // Only a pack's unchanged files matter to the guard, since they are presets.
            if (unchanged.contains(name) && !job.isPack())
                continue;
            const std::string path = joinPath(folder, name);
            const bool isOwn = other == target && answersFor(file);
            const auto twin = writtenWithoutCase.find(withoutCase(name));
            if ((!isOwn && twin == writtenWithoutCase.end()) || !file.isAt(path))
                continue;
            guard.regardAsOurs(path);
            if (!isOwn && twin->second != name && other != Manifest::nobody)
                losses.push_back({path, "", "differs from " + twin->second + " only in letter case"});
        }
    guard.require(outputs, options.force, losses);
}

Manifest::Files Export::sortOutSurplus(Manifest& manifest) {
    Manifest::Files& earlier = manifest.targets[target].files;
    Manifest::Files removable;
    for (const auto& [name, file] : Manifest::Files(earlier)) {
        if (!answersFor(file) || kept.contains(name))
            continue;
        earlier.erase(name);
        if (written.contains(name) || !isPlainFileWithin(folder, name) || otherOwnerOf(name, manifest))
            continue;
        const std::string path = joinPath(folder, name);
        if (spared.contains(name)) {
            manifest.targets[Manifest::nobody].files[name] = file;
            continue;
        }
        if (const std::optional<std::string> reason = file.isAt(path) ? guard.whyNeeded(path) : "has been changed")
            warnings.push_back(
                {path, "", "is no longer exported, but stays, since it " + *reason, Problem::Level::Warning});
        else
            removable[name] = file;
    }
    return removable;
}

std::vector<std::string> Export::commit() {
    // A game's is among its files.
    const std::string hiddenBundle = job.sharesFiles() && !job.isForEngine() ? intake.bundle.text() : "";
    const Uninterrupted committing;
    Manifest manifest = readManifest(folder);
    requireAllowed(manifest);
    const Manifest::Files surplus = sortOutSurplus(manifest);

    std::vector<std::string> names = staging.commit();
    Manifest::Share& share = manifest.targets[target];
    for (const auto& [name, file] : surplus) {
        const std::string path = joinPath(folder, name);
        // Where letter case does not count, the old name of a renamed preset leads to its new file.
        const auto twin = writtenWithoutCase.find(withoutCase(name));
        if (twin != writtenWithoutCase.end() && sameFile(path, joinPath(folder, twin->second)))
            continue;
        if (const std::error_code error = removeFrom(folder, name)) {
            warnings.push_back({path, "", "is no longer exported, but cannot be removed: " + error.message(),
                                Problem::Level::Warning});
            share.files[name] = file;
        }
    }
    for (const auto& [name, file] : written) {
        share.files[name] = file;
        manifest.targets[Manifest::nobody].files.erase(name);
    }
    for (const std::string& name : intake.dropped)
        share.entries.erase(name);
    for (const auto& [name, entry] : intake.entries)
        share.entries[name] = entry;
    if (!hiddenBundle.empty())
        writeHiddenFile(joinPath(folder, bundleNameOf(job)), hiddenBundle);
    writeManifest(folder, manifest);
    return names;
}

} // namespace shotglass
