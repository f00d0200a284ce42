#pragma once
#include "app/export/records/manifest.h"

// Before the manifest, each export kept a record of its own. Nothing else knows of those.
namespace shotglass {

/// Adds each file that is still as a record has it, and the presets that were exported, with no known source.
void migrateRecords(const std::string& folder, Manifest& manifest);
/// Leaves those of a target that this release lacks, since only the release that wrote them can update those files.
void removeRecords(const std::string& folder);

} // namespace shotglass
