#pragma once
#include "core/preset/loader.h"
#include "core/preset/project_file.h"

namespace shotglass {

struct ExportOptions {
    /// Replace files that are not the export's own, but still none that it reads.
    bool force = false;
    /// Take every other preset of the target out of the folder.
    bool only = false;
    /// The file that lists the jobs; empty for an export by hand.
    std::string projectFile;
    /// Presets that other jobs of the same run read, which `force` must not reach either.
    std::vector<std::string> alsoRead;
};

/// Jobs with one target and one folder, which are exported as one. Where two name a preset, the later one counts.
using JobGroup = std::vector<ExportJob>;

/// As a stored job and a manifest spell it.
std::string targetName(ExportTarget target);
/// The folder that a job writes into, which for a zip is the one around it.
std::string outputFolderOf(const ExportJob& job);
/// The name of the zip that a job makes; empty if it makes none.
std::string zipNameOf(const ExportJob& job);
/// The one folder that a game needs, within the job's and with its slash; empty if that is the job's own.
std::string homeOf(ExportTarget engine);
/// Where an atlas or a game keeps its bundle, within the job's folder.
std::string bundleNameOf(const ExportJob& job);
/// Its target, and those options of that target that are not at their defaults.
Value optionsOf(ExportJob job);

/// With the paths that a project file holds as the file system takes them.
ExportJob resolvedJob(ExportJob job, const std::string& projectFile);
/// The export jobs of a project file, resolved; empty if it is broken.
std::vector<ExportJob> listedJobs(Loader& loader, const std::string& projectFile);
bool exportTogether(const ExportJob& a, const ExportJob& b);
std::vector<JobGroup> groupsOf(const std::vector<ExportJob>& jobs);
/// The nearest project.json above a job's presets or its folder; empty if there is none.
std::string projectFileAround(const ExportJob& job);

} // namespace shotglass
