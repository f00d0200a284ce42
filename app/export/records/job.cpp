#include "app/export/records/job.h"
#include "app/project/files.h"
#include "core/fields/declare.h"
#include "core/preset/bundle_file.h"
#include "core/preset/paths.h"

namespace shotglass {

std::string targetName(ExportTarget target) {
    return choiceName(&ExportJob::to, target);
}

std::string zipNameOf(const ExportJob& job) {
    return lowerCase(job.folder).ends_with(".zip") && !isFolder(job.folder) ? fileName(job.folder) : "";
}

std::string outputFolderOf(const ExportJob& job) {
    return zipNameOf(job).empty() ? job.folder : joinPath(folderOf(job.folder), ".");
}

std::string homeOf(ExportTarget engine) {
    return engine == ExportTarget::Godot4 ? "addons/shotglass/" : engine == ExportTarget::Love ? "shotglass/" : "";
}

std::string bundleNameOf(const ExportJob& job) {
    return job.isForEngine() ? homeOf(job.to) + bundleFileName : ".shotglass." + targetName(job.to) + ".bundle";
}

Value optionsOf(ExportJob job) {
    if (job.background == job.usualBackground())
        job.background.reset();
    Value options = withoutDefaults(*fieldOf(&ProjectFile::exports).item, encoded(job));
    for (const Field& field : ExportJob::fields())
        if (!field.applies || !field.applies(&job))
            options = options.without(field.key);
    return options.with(pointerTo(&ExportJob::to), targetName(job.to));
}

ExportJob resolvedJob(ExportJob job, const std::string& projectFile) {
    const auto resolved = [&](std::string path) {
        std::replace(path.begin(), path.end(), '\\', '/');
        return resolvePath(projectFile, path);
    };
    std::transform(job.presets.begin(), job.presets.end(), job.presets.begin(), resolved);
    job.folder = resolved(job.folder);
    for (const auto option : ExportJob::fileOptions)
        if (!(job.*option).empty())
            job.*option = resolved(job.*option);
    return job;
}

std::vector<ExportJob> listedJobs(Loader& loader, const std::string& projectFile) {
    const auto project = loader.load(projectFile)->as<ProjectFile>();
    std::vector<ExportJob> jobs;
    if (project && loader.isWellFormed(projectFile))
        for (const ExportJob& job : project->exports)
            jobs.push_back(resolvedJob(job, projectFile));
    return jobs;
}

bool exportTogether(const ExportJob& a, const ExportJob& b) {
    return a.to == b.to && realPath(a.folder) == realPath(b.folder);
}

std::vector<JobGroup> groupsOf(const std::vector<ExportJob>& jobs) {
    std::vector<JobGroup> groups;
    for (const ExportJob& job : jobs) {
        const auto group =
            std::ranges::find_if(groups, [&](const JobGroup& each) { return exportTogether(each.front(), job); });
        if (group == groups.end())
            groups.push_back({job});
        else
            group->push_back(job);
    }
    return groups;
}

std::string projectFileAround(const ExportJob& job) {
    std::vector<std::string> starts = job.presets;
    std::erase_if(starts, isStock);
    starts.push_back(job.folder);
    for (const std::string& start : starts)
        for (const std::string& folder : foldersUpFrom(start))
            if (std::string path = joinPath(folder, ProjectFile::standardName); holdsPreset(path))
                return path;
    return "";
}

} // namespace shotglass
