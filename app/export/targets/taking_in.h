#pragma once
#include "app/export/output/intake.h"

namespace shotglass {

/// Works out what jobs put into their folder, beside what its manifest says is there. It writes nothing.
/// Throws if a preset is broken or does not fit the target.
Intake takeIn(Loader& loader, const JobGroup& jobs, const ExportOptions& options);

} // namespace shotglass
