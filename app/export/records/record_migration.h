#pragma once
#include "app/export/records/manifest.h"

// Before the manifest, each export kept a record of its own. Nothing else knows of those.
namespace shotglass {

/// Their paths.
std::vector<std::string> recordsIn(const std::string& folder);
/// Adds each file that is still as a record has it, and the presets that were exported, with no known source.
void migrateRecords(const std::string& folder, Manifest& manifest);

} // namespace shotglass
