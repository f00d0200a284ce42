#pragma once
#include "app/export/records/job.h"

namespace shotglass {

/// The export jobs of a project file, with paths as the file system takes them. Throws if it is broken or has none.
std::vector<ExportJob> jobsOf(Loader& loader, const std::string& projectFile);
/// Why jobs of a project file need running again; nothing if they are up to date.
std::optional<std::string> whyStale(Loader& loader, const JobGroup& jobs, const std::string& projectFile);
/// A project file's jobs as it stores them, after an export has been kept: its presets join the job that has its
/// target, folder and options, or else make a new one. Throws if they cannot be exported with those already there.
std::vector<ExportJob> withJobKept(Loader& loader, const ExportJob& kept, const std::string& projectFile);

} // namespace shotglass
