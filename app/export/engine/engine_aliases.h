#pragma once
#include "app/export/output/intake.h"

namespace shotglass {

/// By each preset's name in the export.
using Aliases = std::map<std::string, std::vector<std::string>>;

/// The further names by which a game finds a preset, whichever folder was exported: its path in the project, and each
/// shorter end of that path. One that could mean two presets is left out.
Aliases aliasesOf(const std::vector<ExportInput>& inputs);

} // namespace shotglass
