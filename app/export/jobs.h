#pragma once
#include "app/export/export.h"

namespace shotglass {

/// The export jobs of a project file, with paths as the file system takes them.
std::vector<ExportJob> jobsOf(Loader& loader, const std::string& projectFile);

// Pictures differ a little between graphics cards, so staleness is judged by a record of what went in and came out.
void recordExport(Loader& loader, const ExportJob& job, const std::vector<std::string>& written);
/// Why a job needs running again; nothing if it is up to date.
std::optional<std::string> whyStale(Loader& loader, const ExportJob& job);

} // namespace shotglass
