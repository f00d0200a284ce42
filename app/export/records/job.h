#pragma once
#include "core/preset/loader.h"
#include "core/preset/project_file.h"

namespace shotglass {

/// A preset that an export takes.
struct ExportInput {
    LoadedPtr loaded;
    std::string name;       ///< The file's name without .json, under its subfolder.
    bool cameAlong = false; ///< It was not asked for, but an arena or a bullet uses it.
};

struct ExportOptions {
    /// Replace files that are not the export's own, but still none that it reads.
    bool force = false;
    /// A job also removes the files of presets that it no longer has, and records what `whyStale` needs.
    bool isJob = false;
    /// The file that lists the job; by default the nearest project.json. Its other jobs' files are left alone.
    std::string projectFile;
    /// Presets that other jobs of the same run read, which `force` must not reach either.
    std::vector<std::string> alsoRead;
};

/// As a stored job and a record spell it.
std::string targetName(ExportTarget target);

/// The export jobs of a project file, with paths as the file system takes them; empty if it is broken.
std::vector<ExportJob> listedJobs(Loader& loader, const std::string& projectFile);
/// The nearest project.json above a job's presets or its folder; empty if there is none.
std::string projectFileAround(const ExportJob& job);

/// A job with paths that are the same wherever the project lies.
ExportJob seenFromItsFolder(ExportJob job);
std::string settingsDigest(const ExportJob& job);

} // namespace shotglass
