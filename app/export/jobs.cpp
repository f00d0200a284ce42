#include "app/export/jobs.h"
#include "app/export/engine/engine_libraries.h"
#include "app/export/targets/named_presets.h"
#include "app/export/targets/taking_in.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/authoring/exported_code.h"
#include "core/fields/pointer.h"
#include "core/preset/paths.h"
#include <QUuid>

namespace shotglass {
namespace {

std::optional<std::string> whyEntriesDiffer(const Intake& intake) {
    for (const auto& [name, now] : intake.entries) {
        const auto found = intake.before.find(name);
        if (found == intake.before.end())
            return name + " is new";
        const Manifest::Entry& earlier = found->second;
        if (earlier.version != now.version)
            return name + " is from another version of Shotglass";
        if (earlier.options != now.options)
            return name + " has not been exported with these settings";
        if (earlier.digest != now.digest)
            return name + ", or a preset or an image that it uses, has changed";
    }
    if (!intake.dropped.empty())
        return *intake.dropped.begin() + " is gone, and what was made of it remains";
    return std::nullopt;
}

std::optional<std::string> whyFilesDiffer(const Intake& intake) {
    const std::string target = targetName(intake.job.to);
    const std::string folder = outputFolderOf(intake.job);
    const std::map<std::string, std::string> code = exportedCode(target);
    Manifest manifest = readManifest(folder);
    for (const auto& [name, file] : manifest.targets[target].files) {
        if (!file.entry.empty() && !intake.entries.contains(file.entry))
            continue;
        const std::string path = joinPath(folder, name);
        if (!fileExists(path))
            return name + " is missing";
        if (!file.isAt(path))
            return name + " has been changed, so replacing it takes --force";
        if (code.contains(name) && !file.matches(code.at(name)))
            return name + " is from another version of Shotglass";
    }
    // Two builds of one release differ in their bytes, so a library is judged by the release alone.
    if (intake.job.isForEngine())
        for (const auto& library : installedLibraries(intake.job.to))
            if (!manifest.targets[target].files.contains(library.first))
                return library.first + " is missing";
    return std::nullopt;
}

/// Whether a job's path stands for a preset or a folder.
bool covers(const std::string& given, const std::string& path) {
    return isStock(given) || isStock(path) ? given == path : liesWithin(path, given);
}

} // namespace

std::vector<ExportJob> jobsOf(Loader& loader, const std::string& projectFile) {
    loader.require(projectFile, ProjectFile::kind);
    std::vector<ExportJob> jobs = listedJobs(loader, projectFile);
    if (jobs.empty())
        throw Error({projectFile, pointerTo(&ProjectFile::exports), "there are no export jobs; add one"});
    for (std::size_t job = 0; job < jobs.size(); ++job)
        for (const std::string& path : jobs[job].presets)
            if (!isStock(path) && !fileExists(path))
                throw Error({projectFile, pointerTo(&ProjectFile::exports, job, &ExportJob::presets),
                             "the " + targetName(jobs[job].to) + " job for " + jobs[job].folder + " names " + path +
                                 ", which is gone; bring it back, or take it out of this job under File > Backdrops "
                                 "and Export Jobs"});
    return jobs;
}

std::optional<std::string> whyStale(Loader& loader, const JobGroup& jobs, const std::string& projectFile) {
    const Intake intake = takeIn(loader, jobs, {.projectFile = projectFile});
    const std::optional<std::string> reason = whyEntriesDiffer(intake);
    return reason ? reason : whyFilesDiffer(intake);
}

std::vector<ExportJob> withJobKept(Loader& loader, const ExportJob& kept, const std::string& projectFile) {
    const auto project = loader.load(projectFile)->as<ProjectFile>();
    std::vector<ExportJob> stored;
    JobGroup group;
    ExportJob joined = kept;
    joined.presets.clear();
    joined.folder = referenceTo(projectFile, kept.folder);
    for (const auto option : ExportJob::fileOptions)
        if (!(kept.*option).empty())
            joined.*option = referenceTo(projectFile, kept.*option);
    for (ExportJob job : project ? project->exports : std::vector<ExportJob>()) {
        const ExportJob resolved = resolvedJob(job, projectFile);
        if (!exportTogether(resolved, kept)) {
            stored.push_back(job);
        } else if (optionsOf(resolved) == optionsOf(kept)) {
            joined.id = joined.id.empty() ? job.id : joined.id;
            std::ranges::copy(job.presets, std::back_inserter(joined.presets));
        } else {
            std::erase_if(job.presets, [&](const std::string& given) {
                return std::ranges::count(kept.presets, resolvePath(projectFile, given)) > 0;
            });
            if (job.presets.empty())
                continue;
            stored.push_back(job);
            group.push_back(resolvedJob(job, projectFile));
        }
    }
    for (const std::string& path : kept.presets)
        if (std::ranges::none_of(joined.presets, [&](const std::string& given) {
                return covers(resolvePath(projectFile, given), path);
            }))
            joined.presets.push_back(referenceTo(projectFile, path));
    if (joined.id.empty())
        joined.id = utf8(QUuid::createUuid().toString(QUuid::Id128).right(12));
    // Last, so that its options count for a preset that another job's folder holds too.
    stored.push_back(joined);
    group.push_back(resolvedJob(joined, projectFile));
    presetsNamedBy(loader, group);
    return stored;
}

} // namespace shotglass
