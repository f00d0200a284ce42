#pragma once
#include "app/export/engine/engine_folder.h"

namespace shotglass {

/// Queues the frames of a preset for an engine, and describes their sheet.
/// With `prefersPoster` it holds one picture, unless the job asks for a number of frames.
Value planEngineSheet(EngineFolder& folder, const ExportInput& input, bool prefersPoster);

} // namespace shotglass
